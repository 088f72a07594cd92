import type { Generated } from 'kysely';
import type { JobState } from '#main/contract/jobs';

export interface ProjectTables {
  /** One row. */
  project: { sourceLanguage: string; targetLanguage: string };
  jobs: {
    id: Generated<number>;
    kind: string;
    title: string;
    state: JobState;
    /** These three hold JSON. */
    progress: string | null;
    result: string | null;
    error: string | null;
    cancelRequested: Generated<number>;
    /** The owning process renews this; a job whose lease has run out was interrupted. */
    leaseUntil: number;
    /** Whether what the job left behind has been tidied away. */
    tidied: Generated<number>;
    createdAt: number;
  };
}
