import type { Generated } from 'kysely';
import type { Model } from '#main/contract/training';

export interface TrainingTables {
  /** The weights are in the project's folder, under models/NAME. */
  models: {
    id: Generated<number>;
    name: string;
    sourceLanguage: string;
    targetLanguage: string;
    state: Model['state'];
    jobId: number | null;
    /** JSON: a TrainingRequest, with paths that start from the project's folder. */
    request: string;
    pauseRequested: Generated<0 | 1>;
    /** JSON: a TrainingSetup. */
    setup: string | null;
    /** JSON: the TrainingPoint whose weights are kept. */
    best: string | null;
    /** JSON: a list of TrainingNotice. */
    notices: Generated<string>;
    createdAt: number;
  };
  trainingPoints: {
    modelId: number;
    step: number;
    /** JSON: a TrainingPoint. */
    point: string;
  };
}
