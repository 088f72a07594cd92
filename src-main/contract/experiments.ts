import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { formatCount } from './counts';
import { itemName } from './fields';
import type { Progress } from './jobs';
import type { Direction } from './models';
import { hasOneLimit, ONE_LIMIT, trainingOptions, type Model } from './training';

export const experimentKind = z.enum(['tokenizers', 'seeds', 'data']);
export type ExperimentKind = z.infer<typeof experimentKind>;

interface KindOfExperiment {
  title: string;
  description: string;
  /** What its runs differ in, besides their seeds. */
  varies: string;
  variants: number;
  defaultSeeds: number;
}

export const EXPERIMENT_KINDS: Record<ExperimentKind, KindOfExperiment> = {
  tokenizers: {
    title: 'Each tokenizer',
    description: 'train the same model with BPE, Unigram, WordPiece and WordPunct',
    varies: 'Tokenizer',
    variants: 4,
    defaultSeeds: 1,
  },
  seeds: {
    title: 'Several seeds',
    description: 'train the same model with several seeds, to see how much is chance',
    varies: 'Runs',
    variants: 1,
    defaultSeeds: 3,
  },
  data: {
    title: 'Learning curve',
    description: 'train on ⅛, ¼, ½ and all of the pairs, to see what more data would buy',
    varies: 'Share',
    variants: 4,
    defaultSeeds: 1,
  },
};

export const experimentOptions = trainingOptions.extend({
  seeds: z
    .int()
    .min(1)
    .max(10)
    .optional()
    .describe('runs of each kind, with seeds in a row; 3 to compare seeds, otherwise 1'),
});

export const experimentRequest = experimentOptions
  .extend({
    kind: experimentKind,
    // Its runs are models, named after it.
    name: itemName.max(50, 'must have at most 50 characters'),
  })
  .refine(hasOneLimit, ONE_LIMIT);
export type ExperimentRequest = z.infer<typeof experimentRequest>;

export const experimentScoring = z.object({
  name: z.string(),
  corpus: z.string().optional().describe('the test corpus; by default the only one'),
});
export type ExperimentScoring = z.infer<typeof experimentScoring>;

export interface ExperimentRun {
  /** The model's name. */
  name: string;
  seed: number;
  /** Null if it failed or was cancelled with nothing to keep, or has been removed. */
  model: Model | null;
  error: string | null;
}

/** Over the finished runs of a variant. */
export interface Measure {
  mean: number;
  /** The sample standard deviation; null for one run. */
  spread: number | null;
  runs: number;
}

export const MEASURE_LABELS = {
  pairs: 'Pairs',
  tokens: 'Tokens',
  devChrf: 'Dev chrF++',
  devBleu: 'Dev BLEU',
  testChrf: 'Test chrF++',
  testBleu: 'Test BLEU',
};
export type MeasureName = keyof typeof MEASURE_LABELS;

/** The runs that differ only in their seeds. */
export interface Variant {
  label: string;
  runs: ExperimentRun[];
  measures: Partial<Record<MeasureName, Measure>>;
}

export interface Experiment extends Direction {
  name: string;
  kind: ExperimentKind;
  /** `unfinished`: no run is under way, and some have not finished. It can be resumed. */
  state: 'running' | 'finished' | 'unfinished';
  variants: Variant[];
  testCorpus: string | null;
  /** What the dev scores show, in plain words, once every run has finished. */
  finding: string | null;
  /** A finished learning curve's dev chrF++ with twice the pairs, if the curve still rises. */
  forecast: { pairs: number; chrf: number } | null;
  createdAt: number;
}

function formatMeasure(name: MeasureName, measure?: Measure): string {
  if (!measure) return '–';
  const { mean, spread } = measure;
  if (name === 'pairs' || name === 'tokens') return formatCount(mean);
  return mean.toFixed(2) + (spread === null ? '' : ` ± ${spread.toFixed(2)}`);
}

/** The headings, then a row for each variant. */
export function experimentTable({ kind, variants, testCorpus }: Experiment): string[][] {
  const names = (Object.keys(MEASURE_LABELS) as MeasureName[]).filter(
    (name) => testCorpus !== null || !name.startsWith('test'),
  );
  return [
    [EXPERIMENT_KINDS[kind].varies, 'Finished', ...names.map((name) => MEASURE_LABELS[name])],
    ...variants.map(({ label, runs, measures }) => [
      label,
      `${measures.pairs?.runs ?? 0} of ${runs.length}`,
      ...names.map((name) => formatMeasure(name, measures[name])),
    ]),
  ];
}

/** The progress of `runs` that take about as long as each other, from that of the one under way. */
export function overallProgress(
  { stage, fraction, secondsLeft }: Progress,
  { done, runs, secondsSpent }: { done: number; runs: number; secondsSpent: number },
): Progress {
  return {
    stage: `Run ${done + 1} of ${runs}. ${stage}`,
    fraction: (done + fraction) / runs,
    secondsLeft: secondsLeft && secondsLeft + (runs - done - 1) * (secondsSpent + secondsLeft),
  };
}

const named = z.object({ name: z.string() });

export const experimentsContract = {
  /** Newest first. */
  list: oc.output(type<Experiment[]>()),
  /** Takes seconds, to measure whether the runs can fit, and then queues them all. */
  start: oc.input(experimentRequest),
  /** Pauses the run under way, and takes the others out of the queue. */
  pause: oc.input(named),
  /** Queues every run that has not finished. */
  resume: oc.input(named),
  /** Queues the scoring of every run on a test corpus. */
  score: oc.input(experimentScoring),
  /** Removes its models too. */
  remove: oc.input(named),
};
