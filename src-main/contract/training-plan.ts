import * as z from 'zod';
import { modelShape } from './models';

export const subwordSettings = z.object({
  tokenizer: z
    .enum(['bpe', 'unigram', 'wordpiece', 'wordpunct'])
    .describe('how text is cut into tokens'),
  vocabulary: z.int().min(260).max(64_000).describe('the most tokens in a vocabulary'),
  vocabularies: z.enum(['joint', 'separate']).describe('one vocabulary, or one for each language'),
  bpeDropout: z.number().min(0).max(0.5).describe('the share of merges skipped, anew each pass'),
});

export const learningSettings = z.object({
  dropout: z.number().min(0).max(0.8).describe('the share of activations dropped in training'),
  labelSmoothing: z.number().min(0).max(0.5).describe('the probability moved off the right word'),
  optimiser: z.enum(['muon', 'adam', 'sgd']).describe('muon takes Adam steps for embeddings'),
  learningRate: z.number().positive().max(1000).describe('the peak learning rate'),
  weightDecay: z.number().min(0).max(1).describe('how fast weights shrink, times the rate'),
  batchTokens: z.int().min(16).max(1_000_000).describe('tokens in each batch'),
  accumulate: z.int().min(1).max(10_000).describe('batches whose gradients make one step'),
  clip: z.number().min(0).max(1000).describe('the longest gradient allowed; 0 for no limit'),
  precision: z.enum(['int8', 'fp32']).describe('the precision of matrix products on the CPU'),
});

export const scheduleSettings = z.object({
  schedule: z
    .enum(['linear', 'cosine', 'inverse-sqrt', 'constant'])
    .describe('how the learning rate falls after its peak'),
  warmUp: z.int().min(0).max(1e6).describe('steps up to the peak; 0 for a tenth of the run'),
  evaluateEvery: z.int().min(1).max(1e6).describe('the most steps between two dev scores'),
  patience: z
    .int()
    .min(0)
    .max(1000)
    .describe('stop after this many dev scores without a gain; 0 never stops early'),
  averaging: z
    .number()
    .min(0)
    .max(0.5)
    .describe('the latest share of the run whose checkpoints are averaged; 0 for none'),
});

/** Whatever of this a request leaves out follows from its preset, the corpus and the time given. */
export const trainingPlan = z.object({
  ...modelShape.shape,
  ...subwordSettings.shape,
  ...learningSettings.shape,
  ...scheduleSettings.shape,
});
export type TrainingPlan = z.infer<typeof trainingPlan>;
