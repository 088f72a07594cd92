import { oc, type } from '@orpc/contract';
import * as z from 'zod';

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
});
export type TranslationSettings = z.infer<typeof translationSettings>;

export const translationContract = {
  /** Gives one line out for each line in. */
  translate: oc
    .input(translationSettings.extend({ text: z.string().max(MAX_TYPED_CHARACTERS) }))
    .output(type<{ text: string }>()),
};
