import { handle, type Handlers } from '#main/jobs/kind';
import { cleaningJob } from '../job';
import { clean } from './clean';

export const handlers: Handlers = handle(cleaningJob, clean);
