import type { JobKind } from '#main/jobs/kind';

export { learnPipeline } from './choices';

export const normalisationJobs: JobKind[] = [];
