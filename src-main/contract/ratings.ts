import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { countOf } from './counts';
import { itemName, rowId } from './fields';
import type { Direction } from './models';

export const reviewKind = z.enum(['direct', 'adequacy', 'pairwise', 'spans']);
export type ReviewKind = z.infer<typeof reviewKind>;

export const REVIEW_KINDS: Record<ReviewKind, { label: string; score: string }> = {
  direct: { label: 'Direct assessment', score: 'Score (0–100)' },
  adequacy: { label: 'Adequacy', score: 'Adequacy (1–5)' },
  pairwise: { label: 'Pairwise preference', score: 'Preferred (%)' },
  spans: { label: 'Error spans', score: 'Error points' },
};

/** What an error costs, on MQM's scale. No translation costs more than one critical error. */
export const SEVERITY_POINTS = { minor: 1, major: 5, critical: 25 };
export const severity = z.enum(['minor', 'major', 'critical']);
export type Severity = z.infer<typeof severity>;

/** The one-sided p-value at which a system counts as better than another. */
export const SIGNIFICANT = 0.05;

export const reviewOptions = z.object({
  kind: reviewKind.default('direct').describe('what reviewers are asked'),
  sentences: z.int().min(1).max(2000).default(50).describe('how many sentences to draw'),
  show: z
    .enum(['source', 'reference', 'both'])
    .default('source')
    .describe('what a translation is judged against'),
  rateReference: z.boolean().default(false).describe('hide the reference among the systems'),
  seed: z.int().min(0).default(1).describe('the seed that draws the sentences'),
});
export const reviewRequest = reviewOptions.extend({ name: itemName });
export type ReviewRequest = z.infer<typeof reviewRequest>;

export const reviewerName = z
  .string()
  .trim()
  .normalize('NFC')
  .min(1, 'must not be empty')
  .max(80, 'must have at most 80 characters')
  .regex(/^\P{Cc}*$/u, 'must not contain control characters');

/** `given` is the text that the translation is judged against: a span there is an omission. */
const errorSpan = z.object({
  side: z.enum(['given', 'output']),
  start: rowId,
  end: rowId,
  severity,
});
export type ErrorSpan = z.infer<typeof errorSpan>;

/** A score; a preference for the item's first output, as 1, 0.5 or 0; or a list of errors. */
const answer = z.union([z.number(), z.array(errorSpan).max(200)]);
export type Answer = z.infer<typeof answer>;

const rating = z.object({ item: rowId, answer, ratedAt: rowId });
export type Rating = z.infer<typeof rating>;

/** What a reviewer sends back. */
export const ratingsFile = z.object({
  format: z.literal('yanta-ratings'),
  version: z.literal(1),
  /** The review's key. */
  review: z.string(),
  reviewer: reviewerName,
  /** Made up by the reviewer's browser. It tells apart two people with one name. */
  origin: z.string().max(100),
  ratings: z.array(rating),
});
export type RatingsFile = z.infer<typeof ratingsFile>;

export interface SheetItem {
  id: number;
  source?: string;
  reference?: string;
  /** Two for a pairwise review, and otherwise one. */
  outputs: string[];
}

/** All that a reviewer's page is given. It names no system, and not even the review. */
export interface Sheet extends Direction {
  key: string;
  kind: ReviewKind;
  items: SheetItem[];
}

export interface Review extends Direction {
  id: number;
  name: string;
  kind: ReviewKind;
  /** Null once the test set has been removed. The review keeps its own copy of the text. */
  testSetId: number | null;
  corpus: string;
  items: number;
  finished: boolean;
  reviewers: { name: string; rated: number }[];
  createdAt: number;
}

export interface SystemResult {
  system: string;
  /** Sentences with a rating. */
  sentences: number;
  /** In the unit of `REVIEW_KINDS`. */
  score: number;
  /** Null in a pairwise review. */
  z: number | null;
  /** From 1. Every system of a cluster is significantly better than all in later clusters. */
  cluster: number;
  /** The best and the worst rank that the tests allow. */
  ranks: [number, number];
  /** For each system, in the same order, the one-sided p-value that this one is better. */
  pValues: (number | null)[];
}

export interface ReviewerResult {
  name: string;
  rated: number;
  /** Both null in a pairwise review. */
  mean: number | null;
  deviation: number | null;
  /** Krippendorff's alpha between this reviewer and the others. */
  agreement: number | null;
}

export interface ReviewResults {
  /** Best first. A system that nobody has rated is left out. */
  systems: SystemResult[];
  reviewers: ReviewerResult[];
  /** Krippendorff's alpha, and the items with two ratings or more that it rests on. */
  agreement: { alpha: number | null; items: number };
}

export interface ImportedRatings {
  review: string;
  reviewer: string;
  added: number;
  changed: number;
  /** Ratings that were already there, or that are older than those that were. */
  known: number;
}

/** Krippendorff's own bounds for data that conclusions may rest on. */
export function describeAgreement({ alpha, items }: ReviewResults['agreement']): string {
  if (items === 0) return 'Agreement is unknown: no item has been rated by two reviewers.';
  if (alpha === null) return 'Agreement is unknown: every shared rating is the same.';
  const degree = alpha >= 0.8 ? 'well' : alpha >= 0.667 ? 'fairly well' : 'only loosely';
  const verdict = alpha <= 0 ? 'no more than by chance' : degree;
  return `Reviewers agree ${verdict}: Krippendorff’s α is ${alpha.toFixed(2)} on ${countOf(items, 'shared item')}.`;
}

export function describeImport({
  review,
  reviewer,
  added,
  changed,
  known,
}: ImportedRatings): string {
  const rest = [changed > 0 && `, ${changed} changed`, known > 0 && `, ${known} already here`];
  return `${reviewer}, in "${review}": ${countOf(added, 'new rating')}${rest.filter(Boolean).join('')}.`;
}

export function formatFigure(value: number | null, digits = 2): string {
  return value?.toFixed(digits) ?? '–';
}

export function formatRanks([best, worst]: SystemResult['ranks']): string {
  return best === worst ? String(best) : `${best}–${worst}`;
}

const inReview = z.object({ id: rowId });
const byReviewer = inReview.extend({ reviewer: reviewerName });

export const ratingsContract = {
  /** Newest first. */
  list: oc.output(type<Review[]>()),
  create: oc
    .input(reviewRequest.extend({ evaluations: z.array(rowId).min(1) }))
    .output(type<Review>()),
  remove: oc.input(inReview),
  /** Ends rating in the studio, and lets the results be seen. */
  finish: oc.input(inReview),
  results: oc.input(inReview).output(type<ReviewResults>()),
  sheet: oc.input(inReview).output(type<Sheet & { reviewers: string[] }>()),
  ratings: oc.input(byReviewer).output(type<Rating[]>()),
  rate: oc.input(byReviewer.extend({ item: rowId, answer })),
  /** Each gives a path to download: the reviewers' page, and every rating as CSV. */
  page: oc.input(inReview).output(type<{ path: string }>()),
  csv: oc.input(inReview).output(type<{ path: string }>()),
  /** `reviewer` files the ratings under another name, or confirms the file's own. */
  import: oc
    .input(z.object({ path: z.string(), reviewer: reviewerName.optional() }))
    .output(type<ImportedRatings>()),
};
