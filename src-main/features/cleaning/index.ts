import type { JobKind } from '#main/jobs/kind';
import { cleaningJob } from './job';

export { startCleaning } from './job';
export { diagnose } from './records';

export const cleaningJobs: JobKind[] = [cleaningJob];
