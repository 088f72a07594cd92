import type { JobKind } from '#main/jobs/kind';
import { overlapJob, splitJob } from './jobs';

export { countOverlapIfQuick, startOverlapCount, startSplit } from './jobs';
export { readHeldOutSentences } from './overlap';
export { prepareTrainingData, readTrainingPairs, type TrainingPairs } from './training-data';

export const splitsJobs: JobKind[] = [splitJob, overlapJob];
