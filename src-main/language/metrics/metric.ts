/**
 * Per-segment statistics plus a function of their sum, so that any subset or resample of a test
 * set can be scored without reading its text again.
 */
export interface Metric {
  /** The metric's own part of a signature, such as `eff:no|tok:13a|smooth:exp`. */
  settings: string;
  /** As many numbers for every segment. */
  statistics(output: string, references: string[]): number[];
  corpusScore(sums: number[]): number;
  sentenceScore(statistics: number[]): number;
}
