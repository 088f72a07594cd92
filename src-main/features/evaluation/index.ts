import type { JobKind } from '#main/jobs/kind';
import { evaluationJob } from './job';

export { startEvaluation } from './job';
export { listEvaluations, readSegments, removeEvaluation } from './records';

export const evaluationJobs: JobKind[] = [evaluationJob];
