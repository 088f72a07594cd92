import { eventIterator, oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { TextPair } from './corpus';
import { rowId } from './fields';
import type { Progress } from './jobs';

export const CHECK_LABELS = {
  omission: 'Omission',
  repetition: 'Repetition',
  number: 'Number',
  untranslated: 'Untranslated',
  term: 'Term',
};
export type CheckKind = keyof typeof CHECK_LABELS;
export const CHECK_KINDS = Object.keys(CHECK_LABELS) as CheckKind[];

/** UTF-16 offsets, end excluded. */
export interface Span {
  start: number;
  end: number;
}

/** Something in a translation that a person should look at, and where it is on each side. */
export interface Finding extends Record<keyof TextPair, Span[]> {
  kind: CheckKind;
  message: string;
}

export interface FlaggedPair extends TextPair {
  /** Its line, or its place in the corpus, from 1. */
  number: number;
  findings: Finding[];
}

/** The findings in one stretch of one system's output. */
export interface CheckedStretch {
  system: string;
  flagged: FlaggedPair[];
  progress: Progress;
}

export function countFlagged(flagged: FlaggedPair[], kind: CheckKind): number {
  return flagged.filter(({ findings }) => findings.some((found) => found.kind === kind)).length;
}

/** The pairs with findings of these kinds, and with no other findings. */
export function keepKinds(flagged: FlaggedPair[], kinds: CheckKind[]): FlaggedPair[] {
  return flagged.flatMap((pair) => {
    const findings = pair.findings.filter(({ kind }) => kinds.includes(kind));
    return findings.length > 0 ? { ...pair, findings } : [];
  });
}

export const MAX_CHECKED_AT_ONCE = 1000;

const textPair = z.object({ source: z.string(), target: z.string() });

/** The dictionaries to check terms against; all of them if left out. */
const termLists = z.array(z.string()).optional();

export const checkOptions = z.object({
  source: z.string().optional().describe('the file that was translated'),
  terms: termLists.describe('check terms against this dictionary, not against all'),
  only: z
    .array(z.enum(CHECK_KINDS))
    .optional()
    .describe(`report only this: ${CHECK_KINDS.join(', ')}`),
});

export const checkRequest = z.object({
  /** The language of each `source`. */
  from: z.string(),
  pairs: z.array(textPair).max(MAX_CHECKED_AT_ONCE),
  termLists,
});
export type CheckRequest = z.infer<typeof checkRequest>;

export const checksContract = {
  pairs: oc.input(checkRequest).output(type<Finding[][]>()),
  /** Checks every system's output on a test set, for as long as the caller listens. */
  testSet: oc
    .input(z.object({ id: rowId, termLists }))
    .output(eventIterator(type<CheckedStretch>())),
};
