import type { Overlap, SplitRequest, SplitResult } from '#main/contract/splits';
import {
  discardUnfinishedCorpora,
  listCorpora,
  rollBackChanges,
} from '#main/features/corpus/index';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Store } from '#main/store/store';
import { countOverlap } from './overlap';

/** About a second's work, done a batch at a time. */
const COUNTED_AT_ONCE = 200_000;

export const splitJob: JobKind<SplitRequest, SplitResult> = {
  name: 'splits.create',
  lane: 'data',
  async tidy(store, jobId) {
    await rollBackChanges(store, jobId);
    await discardUnfinishedCorpora(store, jobId);
  },
};

export const overlapJob: JobKind<string[], Overlap[]> = { name: 'splits.overlap', lane: 'data' };

export function startSplit(
  project: Project,
  request: SplitRequest,
): Promise<JobHandle<SplitResult>> {
  return project.jobs.start(splitJob, 'Hold out dev and test sets', request);
}

export function startOverlapCount(
  project: Project,
  corpora: string[] = [],
): Promise<JobHandle<Overlap[]>> {
  return project.jobs.start(overlapJob, 'Look for overlap with dev and test sets', corpora);
}

/** The overlap, or null if counting it is a job's work. */
export async function countOverlapIfQuick(store: Store): Promise<Overlap[] | null> {
  const corpora = await listCorpora(store);
  const size = corpora.reduce((sum, corpus) => sum + corpus.size, 0);
  const isQuick = size <= COUNTED_AT_ONCE || corpora.every(({ role }) => role === 'train');
  return isQuick ? countOverlap(store) : null;
}
