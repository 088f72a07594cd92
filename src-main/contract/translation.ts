import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { deviceChoice, type Device } from './devices';
import { languageTag } from './fields';

/** The most text that one call from the studio may carry. The command has no such limit. */
export const MAX_TYPED_CHARACTERS = 20_000;

export const translationSettings = z.object({
  model: z.string().describe("the model's name"),
  beam: z.int().min(1).max(32).default(5).describe('translations followed at once; 1 is fastest'),
  lengthPenalty: z
    .number()
    .min(0)
    .max(3)
    .default(1)
    .describe('higher values favour longer translations'),
  device: deviceChoice.unwrap().optional().describe('where to compute; auto by default'),
});
export type TranslationSettings = z.infer<typeof translationSettings>;

export const translationRequest = translationSettings.extend({
  from: languageTag.optional().describe('the source language, for a model of both directions'),
});
export type TranslationRequest = z.infer<typeof translationRequest>;

export const translationContract = {
  /** Gives one line out for each line in. */
  translate: oc
    .input(translationRequest.extend({ text: z.string().max(MAX_TYPED_CHARACTERS) }))
    .output(type<{ text: string; device: Device }>()),
};
