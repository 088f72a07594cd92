import type { JobKind } from '#main/jobs/kind';

export const evaluationJobs: JobKind[] = [];
