import * as z from 'zod';
import { languageTag } from './fields';

/** The network's size. */
export const modelShape = z.object({
  width: z.int().min(8).max(1024).describe('the size of each token’s vector'),
  heads: z.int().min(1).max(32).describe('attention heads; must divide the width'),
  feedForward: z.int().min(8).max(4096).describe('the inner size of each feed-forward block'),
  encoderLayers: z.int().min(1).max(12).describe('encoder layers'),
  decoderLayers: z.int().min(1).max(12).describe('decoder layers'),
  vocabulary: z.int().min(260).max(64_000).describe('the most subwords to learn'),
});
export type ModelShape = z.infer<typeof modelShape>;

export const direction = z.object({
  from: languageTag.describe('the language to translate from'),
  to: languageTag.describe('the language to translate into'),
});
export type Direction = z.infer<typeof direction>;
