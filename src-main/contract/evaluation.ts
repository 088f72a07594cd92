import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Corpus } from './corpus';
import { rowId } from './fields';
import {
  metricName,
  metricOptions,
  type MetricName,
  type MetricOptions,
  type PairedTest,
  type Scores,
} from './metrics';
import { direction, type Direction } from './models';
import { translationRequest } from './translation';

/** Far above any real test set, and still quick to sort on every scroll. */
export const MAX_EVALUATED_PAIRS = 100_000;

export function isScorable({ kind, role }: Corpus): boolean {
  return kind !== 'mono' && role !== 'train';
}

const corpusName = z
  .string()
  .optional()
  .describe('a dev or test corpus; by default the only test corpus');

export const evaluationRequest = translationRequest.extend({ corpus: corpusName });
export type EvaluationRequest = z.infer<typeof evaluationRequest>;

export const systemName = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, 'must not be empty')
  .max(100, 'must have at most 100 characters')
  .regex(/^\P{Cc}*$/u, 'must not contain tabs or line breaks');

export const outputsRequest = z.object({
  corpus: corpusName,
  to: direction.shape.to
    .optional()
    .describe("the outputs' language; told from their words by default"),
  files: z.array(z.object({ path: z.string(), system: systemName })).min(1),
});
export type OutputsRequest = z.infer<typeof outputsRequest>;

/** Names each system by what sets its path apart: `hyp.A.hi.gz` and `hyp.B.hi.gz` give A and B. */
export function nameSystems(paths: string[]): string[] {
  const parts = paths.map((path) => path.replace(/(\.txt)?(\.gz)?$/i, '').split(/(?<=[\\/.])/));
  const allShare = (at: number): boolean =>
    parts.every((own) => own.length > 1 && own.at(at) === parts[0].at(at));
  if (paths.length === 1) return [parts[0].join('').replace(/.*[\\/]/s, '')];
  while (allShare(0)) for (const own of parts) own.shift();
  while (allShare(-1)) for (const own of parts) own.pop();
  return parts.map((own) => own.join('').replace(/[\\/.]$/, ''));
}

/** Reasons why a score may flatter a model. */
export const CAVEATS = {
  trained: 'The model trained on this corpus, so the scores say little about new text.',
  tuned: 'This corpus chose which checkpoint to keep, so the scores are a little optimistic.',
  later: 'This corpus is newer than the model, so its training data may hold these sentences.',
};

/** A dev or test corpus as it was when first scored, in one direction. */
export interface TestSet extends Direction {
  id: number;
  name: string;
  size: number;
  /** Every system on it is scored with these. */
  options: MetricOptions;
  createdAt: number;
}

/** One system's output for one test set, with its scores. */
export interface Evaluation extends Direction {
  id: number;
  testSetId: number;
  /** No other system on the test set has this name. */
  system: string;
  /** The project's model, unless the output was imported. */
  model: string | null;
  decoding: { beam: number; lengthPenalty: number } | null;
  corpus: string;
  size: number;
  scores: Scores;
  caveat: keyof typeof CAVEATS | null;
  createdAt: number;
}

export const comparison = z.object({
  testSetId: rowId,
  metric: metricName.default('chrf').describe('the metric to rank and to test by'),
  /** Evaluations' ids; all of the test set's if left out. */
  systems: z.array(rowId).min(1).optional(),
  /** The best of them if left out. */
  baseline: rowId.optional(),
});
export type Comparison = z.infer<typeof comparison>;

/** How a command names a test set and systems on it. */
export const testSetFlags = z.object({
  corpus: z.string().optional().describe('the test set, if more than one has scores'),
  to: direction.shape.to.optional().describe("the outputs' language, if both have scores"),
  system: z.array(z.string()).optional().describe('only this system, not all'),
});
export type TestSetFlags = z.infer<typeof testSetFlags>;

export interface Standing extends Evaluation {
  /** Against the baseline, which itself has none. */
  tests: Partial<Record<MetricName, PairedTest>>;
}

export interface Leaderboard {
  testSet: TestSet;
  metric: MetricName;
  baseline: Evaluation;
  /** Best first. */
  standings: Standing[];
}

export const sentenceOrder = z.enum(['position', 'worst', 'best', 'gain', 'loss']);
export type SentenceOrder = z.infer<typeof sentenceOrder>;

export const rowQuery = comparison.extend({
  systems: z.array(rowId).min(1),
  order: sentenceOrder
    .default('position')
    .describe("by a system's scores, or by its gain or loss against the baseline"),
  /** The system to sort by; the first by default. */
  focus: rowId.optional(),
  search: z.string().max(1000).default('').describe('only sentences with this text on any side'),
  offset: rowId.default(0),
  limit: z.int().min(1).max(1000).default(100),
});
export type RowQuery = z.infer<typeof rowQuery>;

/** The text is as it was when scored, whatever has happened to the corpus since. */
export interface ComparedRow {
  /** The pair's place in its corpus, from 1. */
  number: number;
  source: string;
  reference: string;
  /** One for each system asked for. */
  outputs: { text: string; score: number }[];
}

export interface RowPage {
  total: number;
  rows: ComparedRow[];
}

/** Plain text and numbers, with a system's name first in each row that is about one. */
export interface ReportTable {
  title: string;
  note?: string;
  columns: string[];
  rows: (string | number)[][];
  /** Set if the rows compete, to 1 where high numbers win and to -1 where low ones do. */
  polarity?: 1 | -1;
}

/** How often the references have a phrase, and how often two systems have it there too. */
export interface Phrase {
  text: string;
  inReferences: number;
  own: number;
  other: number;
}

/** The phrases that a system gets right more often than the baseline, and the other way round. */
export interface PhraseContest {
  system: string;
  baseline: string;
  ahead: Phrase[];
  behind: Phrase[];
}

export const reportFormat = z.enum(['html', 'csv', 'sentences', 'tex']);
export type ReportFormat = z.infer<typeof reportFormat>;

export const REPORT_FORMATS: Record<ReportFormat, { label: string; ending: string }> = {
  html: { label: 'Web page with everything (HTML)', ending: '.html' },
  csv: { label: 'Scores (CSV)', ending: '.csv' },
  sentences: { label: 'Sentences and their scores (CSV)', ending: '.sentences.csv' },
  tex: { label: 'Table for a paper (LaTeX)', ending: '.tex' },
};

const started = type<{ jobId: number }>();

export const evaluationContract = {
  /** Newest first, as are the test sets. */
  list: oc.output(type<Evaluation[]>()),
  testSets: oc.output(type<TestSet[]>()),
  /** The job's result is the new evaluation. */
  start: oc.input(evaluationRequest).output(started),
  /** The job's result is the new evaluations. */
  importOutputs: oc.input(outputsRequest).output(started),
  rescore: oc.input(z.object({ testSetId: rowId, options: metricOptions })).output(started),
  remove: oc.input(z.object({ id: rowId })),
  leaderboard: oc.input(comparison).output(type<Leaderboard>()),
  rows: oc.input(rowQuery).output(type<RowPage>()),
  breakdowns: oc.input(comparison).output(type<ReportTable[]>()),
  phrases: oc.input(comparison).output(type<PhraseContest[]>()),
  /** The job's result is the path to download. */
  report: oc.input(comparison.extend({ format: reportFormat })).output(started),
};
