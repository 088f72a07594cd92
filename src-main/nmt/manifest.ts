import * as z from 'zod';
import { direction, modelShape } from '#main/contract/models';
import { pipelineSpec } from '#main/contract/normalisation';
import type { Weights } from '#main/contract/tensor';
import { vocabulary, type Vocabulary } from '#main/language/subword/index';

export const MODEL_FORMAT = 1;

/** What a model has seen of one direction. */
const experience = z.object({
  /** The model would drop any other character. */
  sourceCharacters: z.string(),
  /** In tokens. The model has seen too few longer sources to translate one whole. */
  longestSource: z.int().positive(),
  /** Target tokens for each source token, over the training pairs. */
  lengthRatio: z.number().positive(),
});
export type Experience = z.infer<typeof experience>;

/** Everything but the vocabulary and weights that translating needs, so it cannot differ from training. */
export const manifest = direction.extend({
  format: z.literal(MODEL_FORMAT),
  shape: modelShape,
  sourcePipeline: pipelineSpec,
  targetPipeline: pipelineSpec,
  ...experience.shape,
  /** Of a model that learned both directions. */
  reverse: experience.optional(),
});
export type Manifest = z.infer<typeof manifest>;

/** One joint vocabulary, or the source's and the target's. */
export const vocabularies = z.array(vocabulary).min(1).max(2);

export interface Checkpoint {
  manifest: Manifest;
  vocabularies: Vocabulary[];
  weights: Weights;
}

export function reversed(own: Manifest): Manifest {
  return {
    ...own,
    ...own.reverse,
    from: own.to,
    to: own.from,
    sourcePipeline: own.targetPipeline,
    targetPipeline: own.sourcePipeline,
  };
}
