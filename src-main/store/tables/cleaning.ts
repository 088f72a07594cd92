import type { RuleName } from '#main/contract/cleaning';

export interface CleaningTables {
  scores: {
    corpus: number;
    rule: RuleName;
    /** One byte for each pair, by position, so that two million scores are read in one go. */
    scores: Uint8Array;
    /** The threshold that was fitted to the corpus. The one in force is stored apart. */
    suggested: number;
  };
  /** What the last scoring found besides scores, as JSON. */
  findings: { corpus: number; findings: string };
}
