import * as z from 'zod';
import { languageTag } from './fields';

/** The kind of network, and its size. */
export const modelShape = z.object({
  architecture: z
    .enum(['transformer', 'lstm', 'char'])
    .describe('the kind of network; char is an LSTM that reads and spells words by their letters'),
  width: z.int().min(8).max(1024).describe('the size of each token’s vector'),
  encoderLayers: z.int().min(1).max(12).describe('encoder layers'),
  decoderLayers: z.int().min(1).max(12).describe('decoder layers'),
  heads: z.int().min(1).max(32).describe('a Transformer’s attention heads; must divide the width'),
  feedForward: z.int().min(8).max(4096).describe('the inner size of a Transformer’s blocks'),
  norm: z.enum(['pre', 'post']).describe('whether a Transformer normalises before or after blocks'),
  embeddingWidth: z.int().min(8).max(1024).describe('the size of an LSTM’s word vectors'),
});
export type ModelShape = z.infer<typeof modelShape>;

export type Side = 'source' | 'target';
export type Sides<Item> = Record<Side, Item>;
export const SIDES: Side[] = ['source', 'target'];

export function bySide<Item>(make: (side: Side) => Item): Sides<Item> {
  return { source: make('source'), target: make('target') };
}

/** What can be frozen. With one vocabulary, both sides have the same embeddings. */
export const modelPart = z.enum([
  'source-embeddings',
  'encoder',
  'attention',
  'decoder',
  'target-embeddings',
  'speller',
]);
export type ModelPart = z.infer<typeof modelPart>;

export const direction = z.object({
  from: languageTag.describe('the language to translate from'),
  to: languageTag.describe('the language to translate into'),
});
export type Direction = z.infer<typeof direction>;
