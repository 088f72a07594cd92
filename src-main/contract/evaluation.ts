import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Corpus } from './corpus';
import { rowId } from './fields';
import { metricName, metricOptions, type MetricName, type Scores } from './metrics';
import type { Direction } from './models';
import { translationSettings } from './translation';

/** Far above any real test set, and still quick to sort on every scroll. */
export const MAX_EVALUATED_PAIRS = 100_000;

export function isScorable({ kind, role }: Corpus): boolean {
  return kind !== 'mono' && role !== 'train';
}

export const evaluationRequest = translationSettings.extend({
  corpus: z.string().optional().describe('a dev or test corpus; by default the only test corpus'),
  ...metricOptions.shape,
});
export type EvaluationRequest = z.infer<typeof evaluationRequest>;

/** Reasons why a score may flatter a model. */
export const CAVEATS = {
  trained: 'The model trained on this corpus, so the scores say little about new text.',
  tuned: 'This corpus chose which checkpoint to keep, so the scores are a little optimistic.',
  later: 'This corpus is newer than the model, so its training data may hold these sentences.',
};

/** One system's output for one corpus, with its scores. */
export interface Evaluation extends Direction {
  id: number;
  /** The model's name. */
  system: string;
  corpus: string;
  size: number;
  beam: number;
  lengthPenalty: number;
  scores: Scores;
  caveat: keyof typeof CAVEATS | null;
  createdAt: number;
}

/** The text is as it was when scored, whatever has happened to the corpus since. */
export interface ScoredSegment {
  /** The pair's place in its corpus, from 1. */
  number: number;
  source: string;
  reference: string;
  output: string;
  scores: Partial<Record<MetricName, number>>;
}

export const segmentQuery = z.object({
  id: rowId,
  /** Corpus order if left out. */
  sortBy: metricName.optional(),
  descending: z.boolean().default(false),
  offset: z.int().nonnegative().default(0),
  limit: z.int().min(1).max(1000).default(100),
});
export type SegmentQuery = z.infer<typeof segmentQuery>;

export const evaluationContract = {
  /** Newest first. */
  list: oc.output(type<Evaluation[]>()),
  /** The job's result is the new evaluation. */
  start: oc.input(evaluationRequest).output(type<{ jobId: number }>()),
  segments: oc.input(segmentQuery).output(type<ScoredSegment[]>()),
  remove: oc.input(z.object({ id: rowId })),
};
