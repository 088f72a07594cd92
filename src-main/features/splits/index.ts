import type { JobKind } from '#main/jobs/kind';

export const splitsJobs: JobKind[] = [];
