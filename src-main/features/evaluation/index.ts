import type { JobKind } from '#main/jobs/kind';
import { evaluationJob, importJob, reportJob, rescoreJob } from './kinds';

export { readLeaderboard } from './leaderboard';
export { findEvaluations, getEvaluation, getTestSet, listEvaluations } from './records';
export { listTestSets, readOutputs, readSentences, removeEvaluation } from './records';
export { readBreakdowns, readPhrases, startEvaluation, startImportOutputs } from './requests';
export { chooseCorpus, startReport, startRescore } from './requests';
export { readRows } from './rows';
export { readSegmentFile, wrongLength } from './segment-files';

export const evaluationJobs: JobKind[] = [evaluationJob, importJob, rescoreJob, reportJob];
