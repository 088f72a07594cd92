import type { JobKind } from '#main/jobs/kind';
import { normaliseJob } from './tasks';

export { describeSteps, learnPipeline } from './choices';
export { previewNormalisation, startNormalising } from './requests';

export const normalisationJobs: JobKind[] = [normaliseJob];
