import type { Generated } from 'kysely';
import type { Evaluation } from '#main/contract/evaluation';
import type { MetricName } from '#main/contract/metrics';

export interface EvaluationTables {
  /** A copy of a corpus's text, which outlives the corpus and goes with its last evaluation. */
  testSets: {
    id: Generated<number>;
    /** A hash of the direction and the text. */
    fingerprint: string;
    name: string;
    sourceLanguage: string;
    targetLanguage: string;
    size: number;
    /** JSON: the metrics' options. */
    options: string;
    createdAt: number;
    /** JSON: `[word, count]` in the training text, for the references' and the outputs' words. */
    wordCounts: string;
  };
  testSentences: {
    testSetId: number;
    position: number;
    number: number;
    origin: string;
    source: string;
    reference: string;
  };
  evaluations: {
    id: Generated<number>;
    testSetId: number;
    modelId: number | null;
    system: string;
    /** JSON: the beam and the length penalty, or null. */
    decoding: string;
    caveat: Evaluation['caveat'];
    createdAt: number;
  };
  outputs: { evaluationId: number; position: number; text: string };
  /** The blobs are arrays of 64-bit floats. */
  measurements: {
    evaluationId: number;
    metric: MetricName;
    /** JSON: the score, its signature and its interval. */
    score: string;
    resamples: Uint8Array;
    sentenceScores: Uint8Array;
    statistics: Uint8Array;
  };
}
