import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Corpus } from './corpus';
import { itemName } from './fields';

const setSize = z.int().min(0).max(100_000).optional();

export const splitSettings = z.object({
  dev: setSize.describe('pairs in the dev set, or 0 for none (default: 5%, at most 1,000)'),
  test: setSize.describe('pairs in the test set, or 0 for none (default: 5%, at most 1,000)'),
  perCorpus: z.boolean().optional().describe('give each corpus sets of its own, not mixed ones'),
  name: itemName.optional().describe('name the sets NAME-dev and NAME-test'),
  seed: z.int().nonnegative().default(1).describe('the same seed picks the same pairs'),
});

/** Without `corpora`, every parallel training corpus is drawn on. */
export const splitRequest = splitSettings.extend({ corpora: z.array(z.string()).optional() });
export type SplitRequest = z.infer<typeof splitRequest>;

/** A twentieth of a corpus, up to the thousand pairs that are enough to compare two models. */
export function defaultSetSize(pairs: number): number {
  return Math.min(1000, Math.ceil(pairs / 20));
}

export interface SplitResult {
  sets: Corpus[];
  /** Pairs taken out of the training corpora: those in the sets, and their duplicates. */
  heldOut: number;
  remaining: number;
}

/** How many kept pairs of a training corpus share a sentence with a dev or test set. */
export interface Overlap {
  corpus: string;
  pairs: number;
  /** By the name of the set. A pair may count under several. */
  sets: Record<string, number>;
}

export const splitsContract = {
  /** The job's result is a `SplitResult`. */
  create: oc.input(splitRequest).output(type<{ jobId: number }>()),
  /** Null if the project is too large to count while the user waits. */
  overlap: oc.output(type<Overlap[] | null>()),
  /** The job's result is an `Overlap[]`. */
  countOverlap: oc.output(type<{ jobId: number }>()),
};
