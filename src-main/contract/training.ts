import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { itemName } from './fields';
import { direction, modelShape, type Direction } from './models';

export const DEFAULT_MINUTES = 10;

/** How a model learns. */
export const learningSettings = z.object({
  dropout: z.number().min(0).max(0.8).describe('the share of activations dropped in training'),
  labelSmoothing: z.number().min(0).max(0.5).describe('the probability moved off the right word'),
  learningRate: z.number().positive().max(1).describe('the peak learning rate'),
  batchTokens: z.int().min(16).max(16_000).describe('tokens in each step'),
  precision: z.enum(['int8', 'fp32']).describe('the precision of matrix products in training'),
});

/** Whatever of this a request leaves out follows from the corpus and the time given. */
export const trainingPlan = modelShape.extend(learningSettings.shape);
export type TrainingPlan = z.infer<typeof trainingPlan>;

export const trainingOptions = z.object({
  from: direction.shape.from.optional(),
  to: direction.shape.to.optional(),
  minutes: z
    .number()
    .min(0.05)
    .max(60 * 24 * 30)
    .optional()
    .describe(`the time allowed, preparation included; ${DEFAULT_MINUTES} unless epochs are given`),
  epochs: z
    .int()
    .min(1)
    .max(10_000)
    .optional()
    .describe('passes over the corpus, instead of a time'),
  corpus: z
    .array(z.string())
    .optional()
    .describe('train on this corpus, not on all training corpora'),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(1)
    .describe('the seed of everything random'),
  threads: z.int().min(1).max(256).optional().describe('processor threads; all cores by default'),
  ...trainingPlan.partial().shape,
});

export const trainingRequest = trainingOptions
  .extend({ name: itemName })
  .refine(
    ({ minutes, epochs }) => !(minutes && epochs),
    'Give either minutes or epochs, not both.',
  );
export type TrainingRequest = z.infer<typeof trainingRequest>;

/** What a run learns from, known once it has prepared its data. */
export interface TrainingSetup {
  plan: TrainingPlan;
  seed: number;
  parameters: number;
  corpora: string[];
  devCorpora: string[];
  pairs: number;
  /** Pairs that share a sentence with a dev or test set. */
  overlapping: number;
  /** Pairs with an empty side, or one too long to train on. */
  unusable: number;
}

/** The state of a run at one moment. Every few seconds for the loss, less often with `dev`. */
export interface TrainingPoint {
  step: number;
  seconds: number;
  epoch: number;
  /** Cross-entropy on the training batches, in nats a token. */
  loss: number;
  tokensPerSecond: number;
  dev?: DevResult;
}

/** chrF++ and BLEU are of greedy translations of the dev set, or of a sample of a large one. */
export interface DevResult {
  perplexity: number;
  chrf: number;
  bleu: number;
  samples: { source: string; reference: string; output: string }[];
}

export interface Model extends Direction {
  id: number;
  name: string;
  /** A stopped run keeps its best checkpoint; one that had none yet is removed. */
  state: 'training' | 'finished' | 'stopped';
  jobId: number | null;
  setup: TrainingSetup | null;
  /** The point whose weights are kept. A model can translate once it has one. */
  best: TrainingPoint | null;
  createdAt: number;
}

export const trainingContract = {
  /** Newest first. */
  models: oc.output(type<Model[]>()),
  /** Stop a run by cancelling its job. */
  start: oc.input(trainingRequest).output(type<{ jobId: number }>()),
  points: oc.input(z.object({ name: z.string() })).output(type<TrainingPoint[]>()),
  remove: oc.input(z.object({ name: z.string() })),
};
