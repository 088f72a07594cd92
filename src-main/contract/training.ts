import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { deviceChoice, type Device } from './devices';
import { itemName } from './fields';
import { direction, modelPart, type Direction, type ModelPart } from './models';
import { presetName, type PresetName } from './presets';
import { trainingPlan, type TrainingPlan } from './training-plan';

export const DEFAULT_MINUTES = 10;
const MOST_WEIGHT = 100;

/** Takes `NAME=2` apart. A name may itself hold an equals sign. */
export function parseWeight(text: string): [corpus: string, weight: number] {
  const [, corpus = '', weight] = /^(.+)=(\d*\.?\d+)$/.exec(text) ?? [];
  return [corpus, Number(weight)];
}

const corpusWeight = z.string().refine((text) => {
  const [, weight] = parseWeight(text);
  return weight > 0 && weight <= MOST_WEIGHT;
}, `must be a corpus, an equals sign and a number above 0 and up to ${MOST_WEIGHT}, such as laws=2`);

/** Where a run computes. A resumed run may change this, and nothing else. */
export const machineOptions = z.object({
  threads: z.int().min(1).max(256).optional().describe('processor threads; all cores by default'),
  device: deviceChoice,
});

export const dataOptions = z.object({
  corpus: z
    .array(z.string())
    .optional()
    .describe('train on this corpus, not on all training corpora'),
  weight: z
    .array(corpusWeight)
    .optional()
    .describe('NAME=N shows a corpus N times a pass; N may be a fraction'),
  share: z.number().positive().max(1).optional().describe('train on this share of the pairs'),
  auxiliary: z
    .string()
    .min(1)
    .optional()
    .describe('also learn from the project in this folder, which has a related language'),
  auxiliaryWeight: z
    .number()
    .positive()
    .max(MOST_WEIGHT)
    .optional()
    .describe('how often a pass shows the auxiliary pairs; by default no more than the own'),
  bothDirections: z.boolean().optional().describe('learn to translate the other way too'),
});

export const startOptions = z.object({
  parent: z
    .string()
    .min(1)
    .optional()
    .describe('start from this model of the project, or from the model in this folder'),
  freeze: z
    .array(modelPart)
    .optional()
    .describe(`keep this part as it starts: ${modelPart.options.join(', ')}`),
  sourceVectors: z.string().min(1).optional().describe('fastText or GloVe vectors for the source'),
  targetVectors: z.string().min(1).optional().describe('fastText or GloVe vectors for the target'),
});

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
  preset: presetName.default('auto').describe('a named set of settings, which others override'),
  seed: z
    .int()
    .min(0)
    .max(2 ** 32 - 1)
    .default(1)
    .describe('the seed of everything random'),
  ...machineOptions.shape,
  ...dataOptions.shape,
  ...startOptions.shape,
  ...trainingPlan.partial().shape,
});
export type TrainingOptions = z.infer<typeof trainingOptions>;

export function hasOneLimit({ minutes, epochs }: TrainingOptions): boolean {
  return !(minutes && epochs);
}
export const ONE_LIMIT = 'Give either minutes or epochs, not both.';

export const estimateRequest = trainingOptions.refine(hasOneLimit, ONE_LIMIT);
export const trainingRequest = trainingOptions
  .extend({ name: itemName })
  .refine(hasOneLimit, ONE_LIMIT);
export type TrainingRequest = z.infer<typeof trainingRequest>;

export const resumeRequest = machineOptions.extend({ name: z.string() });
export type ResumeRequest = z.infer<typeof resumeRequest>;

/** What a run learns from, known once it has prepared its data. */
export interface TrainingSetup {
  preset: PresetName;
  /** Valid as a request's settings, so that another run can repeat it. */
  plan: TrainingPlan;
  seed: number;
  parameters: number;
  device: Device;
  threads: number;
  corpora: string[];
  /** Of the corpora whose weight is not 1. */
  weights: Record<string, number>;
  devCorpora: string[];
  pairs: number;
  /** In those pairs, on both sides. */
  tokens: number;
  /** Pairs that share a sentence with a dev or test set. */
  overlapping: number;
  /** Pairs with an empty side, or one too long to train on. */
  unusable: number;
  bothDirections: boolean;
  auxiliary?: Direction & { pairs: number; weight: number };
  parent?: Direction & { name: string };
  frozen: ModelPart[];
  /** How many tokens started from a vector file. */
  vectors?: number;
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

/** Something that a run did by itself, such as going back after it diverged. */
export interface TrainingNotice {
  step: number;
  message: string;
}

export interface Model extends Direction {
  id: number;
  name: string;
  /** `training` covers waiting in the queue. A stopped run can be resumed. */
  state: 'training' | 'finished' | 'stopped';
  jobId: number | null;
  setup: TrainingSetup | null;
  /** The point whose weights are kept. A model can translate once it has one. */
  best: TrainingPoint | null;
  notices: TrainingNotice[];
  createdAt: number;
}

/** What a run would take, from a few steps on a sample of the corpus. */
export interface TrainingEstimate {
  plan: TrainingPlan;
  parameters: number;
  device: Device;
  tokensPerSecond: number;
  /** One of these two was asked for, and the other follows. */
  seconds: number;
  passes: number;
  /** In bytes. */
  memory: number;
}

const named = z.object({ name: z.string() });

export const trainingContract = {
  /** Newest first. */
  models: oc.output(type<Model[]>()),
  /** Takes seconds, and ends when the call is aborted. A run that cannot fit is refused. */
  estimate: oc.input(estimateRequest).output(type<TrainingEstimate>()),
  /** Runs wait for one another, in order. */
  start: oc.input(trainingRequest).output(type<{ jobId: number }>()),
  /** Saves the run's state and ends its job. Cancelling the job goes back to the last save. */
  pause: oc.input(named),
  resume: oc.input(resumeRequest).output(type<{ jobId: number }>()),
  points: oc.input(named).output(type<TrainingPoint[]>()),
  remove: oc.input(named),
};
