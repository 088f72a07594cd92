import type { Store } from '#main/store/store';
import type { JobQueue } from './queue';
import type { Worker } from './worker';

/** What features work on in the core: an open project, and the means to run work for it. */
export interface Project extends Store {
  jobs: JobQueue;
  /** Stays warm between short tasks that a user is waiting for, such as a translation. */
  worker: Worker;
}
