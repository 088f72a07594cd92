import type { JobKind } from '#main/jobs/kind';

export const trainingJobs: JobKind[] = [];
