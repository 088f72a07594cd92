import * as z from 'zod';
import { direction, modelShape } from '#main/contract/models';
import { pipelineSpec } from '#main/contract/normalisation';
import type { Weights } from '#main/contract/tensor';
import type { BpeVocabulary } from '#main/language/subword/index';

export const MODEL_FORMAT = 1;

/** Everything but the vocabulary and weights that translating needs, so it cannot differ from training. */
export const manifest = direction.extend({
  format: z.literal(MODEL_FORMAT),
  architecture: z.literal('transformer'),
  /** Here `vocabulary` is the exact number of ids. */
  shape: modelShape.extend({ vocabulary: z.int().positive() }),
  sourcePipeline: pipelineSpec,
  targetPipeline: pipelineSpec,
  /** What the model has seen in sources. It would drop any other character. */
  sourceCharacters: z.string(),
  /** In tokens. The model has seen too few longer sources to translate one whole. */
  longestSource: z.int().positive(),
  /** Target tokens for each source token, over the training pairs. */
  lengthRatio: z.number().positive(),
});
export type Manifest = z.infer<typeof manifest>;

export interface Checkpoint {
  manifest: Manifest;
  vocabulary: BpeVocabulary;
  weights: Weights;
}
