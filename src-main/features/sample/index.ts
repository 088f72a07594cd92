import type { JobKind } from '#main/jobs/kind';
import { sampleJob } from './project';

export { runDemo, type DemoResult } from './demo';
export { createSampleProject, importSample } from './project';

export const sampleJobs: JobKind[] = [sampleJob];
