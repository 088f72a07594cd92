/**
 * Per-segment statistics plus a function of their sum, so that any subset or resample of a test
 * set can be scored without reading its text again.
 */
export interface Metric {
  /** The metric's own part of a signature, such as `eff:no|tok:13a|smooth:exp`. */
  settings: string;
  /** Set if the metric wants lower case whatever the options say. */
  caseless?: boolean;
  /** The most characters in a segment, for a metric whose time grows faster than they do. */
  longest?: number;
  /** As many numbers for every segment. */
  statistics(output: string, references: string[]): number[];
  corpusScore(sums: number[]): number;
  sentenceScore(statistics: number[]): number;
}

/** Ten pages, which take a fraction of a second. */
export const LONGEST_FOR_WORD_PAIRS = 30_000;

/** A metric that averages segments' scores, from 0 to 1, each against its best reference. */
export function averaged(
  settings: string,
  score: (output: string, reference: string) => number,
): Metric {
  const mean = ([sum, count]: number[]): number => (100 * sum) / count;
  return {
    settings,
    longest: LONGEST_FOR_WORD_PAIRS,
    statistics: (output, references) => [
      Math.max(...references.map((reference) => score(output, reference))),
      1,
    ],
    corpusScore: mean,
    sentenceScore: mean,
  };
}
