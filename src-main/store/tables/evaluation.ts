import type { Generated } from 'kysely';
import type { Evaluation } from '#main/contract/evaluation';

export interface EvaluationTables {
  evaluations: {
    id: Generated<number>;
    modelId: number | null;
    system: string;
    /** A name, not an id: an evaluation keeps its own copy of the text and outlives its corpus. */
    corpus: string;
    sourceLanguage: string;
    targetLanguage: string;
    size: number;
    /** JSON: the beam and the length penalty. */
    decoding: string;
    /** JSON: a score and its signature for each metric. */
    scores: string;
    caveat: Evaluation['caveat'];
    /** The job still writing this evaluation, which stays hidden until that is null. */
    pendingJob: number | null;
    createdAt: number;
  };
  evaluatedSegments: {
    evaluationId: number;
    number: number;
    /** JSON: a number for each metric. */
    scores: string;
    source: string;
    reference: string;
    output: string;
  };
}
