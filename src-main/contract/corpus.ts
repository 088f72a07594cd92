import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { ruleName, type RuleName } from './cleaning';
import { countOf } from './counts';
import { itemName, rowId } from './fields';

export const corpusRole = z.enum(['train', 'dev', 'test']);
export type CorpusRole = z.infer<typeof corpusRole>;
export type CorpusKind = 'parallel' | 'mono' | 'dictionary';

export interface Corpus {
  id: number;
  name: string;
  kind: CorpusKind;
  role: CorpusRole;
  /** The language of a monolingual corpus, whose text stands in `source`. */
  language: string | null;
  /** Names of the files or documents that the pairs came from. */
  origins: string[];
  size: number;
  createdAt: number;
}

/** `source` is in the project's first language and `target` in its second. */
export interface TextPair {
  source: string;
  target: string;
}

/** One step of a corpus's history. */
export interface Change {
  id: number;
  corpusId: number;
  label: string;
  /** How many pairs it changed. */
  size: number;
  undone: boolean;
  createdAt: number;
}

/** A decision about a pair that outranks the cleaning rules. `held-out`: it went to a split. */
export type Verdict = 'keep' | 'reject' | 'held-out';

/** What becomes of a pair, once rules and verdicts are weighed. Only kept pairs are used. */
export const PAIR_STATUSES = ['kept', 'dropped', 'rejected', 'held-out'] as const;
export type PairStatus = (typeof PAIR_STATUSES)[number];

export const verdictFilter = z.enum([...PAIR_STATUSES, 'overruled', 'edited']);
export type VerdictFilter = z.infer<typeof verdictFilter>;

export const pairFilter = z.object({
  search: z.string().max(1000, 'must have at most 1,000 characters').optional(),
  /** Where to search; both sides if left out. */
  side: z.enum(['source', 'target']).optional(),
  /** An index into the corpus's `origins`. */
  origin: rowId.optional(),
  verdict: verdictFilter.optional(),
  /** Pairs that this cleaning rule objects to, whatever the user's verdict. */
  rule: ruleName.optional(),
  /** Positions, counted from 0, both included. */
  range: z.object({ first: rowId, last: rowId }).optional(),
  /** The score to show and to sort by. Both bounds are included. */
  score: z
    .object({ name: ruleName, min: z.number().optional(), max: z.number().optional() })
    .optional(),
  order: z.enum(['position', 'origin', 'verdict', 'score']).optional(),
  descending: z.boolean().optional(),
});
export type PairFilter = z.infer<typeof pairFilter>;

export interface PairRow extends TextPair {
  /** In the corpus, counted from 0. */
  position: number;
  /** The text as imported, if it has since been edited or normalised. */
  original: TextPair | null;
  edited: boolean;
  origin: string;
  line: number;
  status: PairStatus;
  /** The cleaning rule that objects to the pair, even if it was overruled. */
  rule: string | null;
  verdict: Verdict | null;
  score: number | null;
  /** Where the search matches: start and end, in UTF-16 code units. */
  marks: Record<keyof TextPair, [number, number][]>;
}

export interface PairPage {
  /** Names this list of pairs. Asking for it again gives the same order, whatever has changed. */
  snapshot: string;
  total: number;
  /** False while a search is still finding pairs: ask again, and the list grows. */
  complete: boolean;
  rows: PairRow[];
}

export interface CorpusSummary extends Corpus {
  counts: Record<VerdictFilter, number>;
  /** How many pairs each cleaning rule objects to. */
  rules: Record<string, number>;
  /** The rules that have scored its pairs. */
  scores: RuleName[];
}

/** `reset` leaves a pair to the cleaning rules again; `restore` brings back its imported text. */
export const pairAction = z.enum(['keep', 'reject', 'reset', 'swap', 'restore']);
export type PairAction = z.infer<typeof pairAction>;

/** A small change is made at once; a large one is a job. */
export type ChangeOutcome = { change: Change } | { jobId: number };

/** "1 pair", "2,500 pairs" or, for monolingual text, "3 lines". */
export function countPairs(count: number, kind: CorpusKind = 'parallel'): string {
  return countOf(count, kind === 'mono' ? 'line' : 'pair');
}

export const searchOptions = z.object({
  corpus: z.array(z.string()).optional().describe('search only this corpus'),
  side: pairFilter.shape.side.describe('search only one side'),
  verdict: pairFilter.shape.verdict.describe('only pairs with this verdict'),
  rule: pairFilter.shape.rule.describe('only pairs that this cleaning rule objects to'),
  origin: z.string().optional().describe('only pairs from this file'),
  score: ruleName.optional().describe("show this rule's score, and sort each corpus by it"),
  min: z.number().optional().describe('only pairs with at least this score'),
  max: z.number().optional().describe('only pairs with at most this score'),
  limit: z.int().nonnegative().default(50).describe('show at most this many pairs'),
  apply: pairAction.optional().describe('change every pair found, shown or not'),
});
export type SearchOptions = z.infer<typeof searchOptions>;

export const corpusChanges = z.object({
  name: itemName.optional().describe('its new name'),
  role: corpusRole.optional().describe('its new role; dev and test sets are frozen'),
});

const inCorpus = z.object({ corpus: rowId });
const segment = z.string().max(100_000, 'must have at most 100,000 characters');

export const corpusContract = {
  list: oc.output(type<Corpus[]>()),
  summaries: oc.output(type<CorpusSummary[]>()),
  update: oc.input(inCorpus.extend(corpusChanges.shape)),
  remove: oc.input(inCorpus).output(type<{ jobId: number }>()),
  page: oc
    .input(
      inCorpus.extend({
        filter: pairFilter,
        snapshot: z.string().optional(),
        offset: rowId,
        limit: z.int().min(0).max(500),
      }),
    )
    .output(type<PairPage>()),
  edit: oc
    .input(
      inCorpus.extend({ position: rowId, source: segment.optional(), target: segment.optional() }),
    )
    .output(type<Change>()),
  /** Acts on runs of a snapshot's rows, each from its first row up to, but without, its end. */
  act: oc
    .input(
      inCorpus.extend({
        action: pairAction,
        snapshot: z.string(),
        rows: z.array(z.tuple([rowId, rowId])).max(10_000),
      }),
    )
    .output(type<ChangeOutcome>()),
  /** The latest changes, newest first. */
  history: oc.input(inCorpus).output(type<Change[]>()),
  undo: oc.input(inCorpus.extend({ redo: z.boolean().optional() })).output(type<ChangeOutcome>()),
};
