import type { Generated } from 'kysely';
import type { ExperimentKind } from '#main/contract/experiments';

export interface ExperimentTables {
  experiments: {
    id: Generated<number>;
    name: string;
    kind: ExperimentKind;
    testCorpus: string | null;
    createdAt: number;
  };
  experimentRuns: {
    id: Generated<number>;
    experimentId: number;
    variant: string;
    /** JSON: a TrainingRequest with its direction, and paths that start from the project's folder. */
    request: string;
    modelId: number | null;
    /** The latest job that trained it, which keeps the reason for a failure. */
    jobId: number | null;
  };
}
