import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { rowId } from './fields';

/** In the order in which they are asked: the first rule that a pair fails is the one that drops it. */
export const ruleName = z.enum([
  'empty',
  'encoding',
  'markup',
  'copy',
  'script',
  'language',
  'length',
  'duplicate',
  'near-duplicate',
  'slipped',
  'ratio',
  'placeholders',
  'numbers',
  'adequacy',
  'model',
]);
export type RuleName = z.infer<typeof ruleName>;

/** Every score is a whole number from 0 to this, and higher is better. */
export const BEST_SCORE = 100;

/** How the scores of `length` and `ratio` are scaled. */
export const WORDS_PER_POINT = 10;
export const POINTS_PER_DEVIATION = 10;

/** A pair is dropped if it scores below a rule's threshold, so 0 turns the rule off. */
export const thresholds = z.partialRecord(ruleName, z.int().min(0).max(BEST_SCORE));
export type Thresholds = z.infer<typeof thresholds>;

/** A run of pairs in which each source belongs with the target `offset` lines further on. */
export interface Slip {
  start: number;
  length: number;
  offset: 1 | -1;
}

export const RULE_LABELS: Record<RuleName, string> = {
  empty: 'Empty',
  encoding: 'Garbled characters',
  markup: 'Markup',
  copy: 'Untranslated',
  script: 'Wrong script',
  language: 'Wrong language',
  length: 'Too long',
  duplicate: 'Duplicate',
  'near-duplicate': 'Near duplicate',
  slipped: 'Slipped lines',
  ratio: 'Lengths differ',
  placeholders: 'Placeholders differ',
  numbers: 'Numbers differ',
  adequacy: 'Not a translation',
  model: 'Doubted by the model',
};

/** The lengths of one side's lines. */
export interface Lengths {
  language: string;
  words: number;
  characters: number;
  /** How many lines have each number of words. The last entry also counts all longer ones. */
  histogram: number[];
}

export interface Findings {
  lengths: Lengths[];
  /** The longest runs, in the order of the corpus. */
  slips: Slip[];
  slipCount: number;
  /** What concerns the corpus as a whole, in plain words. */
  notes: string[];
  /** The model that gave the `model` score. */
  model: string | null;
}

export interface RuleDiagnosis {
  rule: RuleName;
  threshold: number;
  suggested: number;
  /** How many pairs have each score. */
  histogram: number[];
}

export interface Diagnosis extends Findings {
  rules: RuleDiagnosis[];
}

export interface RuleReport {
  rule: RuleName;
  threshold: number;
  /** Pairs below the threshold, and those of them that no earlier rule had dropped. */
  failing: number;
  dropped: number;
  examples: { line: number; score: number; source: string; target: string }[];
}

export interface CleaningReport extends Findings {
  corpus: string;
  size: number;
  /** By the rules. */
  dropped: number;
  /** After the user's own verdicts, which a dry run does not weigh. */
  kept: number;
  rules: RuleReport[];
}

export const cleaningRequest = z.object({
  /** Left out: all that suit the corpus. */
  rules: z.array(ruleName).optional(),
  /** A rule that is left out takes its suggested threshold. */
  thresholds: thresholds.default({}),
  /** Left out: the newest model, if there is one. */
  model: z.string().optional(),
  /** First moves the translations of slipped runs back to their sources. */
  mend: z.boolean().default(false),
  reuseScores: z.boolean().default(false),
  dryRun: z.boolean().default(false),
  examples: z.int().min(0).max(1000).default(0),
});
export type CleaningRequest = z.infer<typeof cleaningRequest>;

export const cleaningContract = {
  /** Null until the corpus has been scored. */
  diagnosis: oc.input(z.object({ corpus: rowId })).output(type<Diagnosis | null>()),
  clean: oc.input(cleaningRequest.extend({ corpus: rowId })).output(type<{ jobId: number }>()),
};
