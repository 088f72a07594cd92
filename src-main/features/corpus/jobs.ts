import type { Change, Corpus, PairAction } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import { applyAction, describeAction } from './actions';
import { getCorpusById } from './catalogue';
import { listChanges, reverseChange, rollBackChanges } from './history';
import { discardUnfinishedCorpora } from './writing';

/** Up to this many pairs are changed at once, in less time than a worker takes to start. */
const CHANGED_AT_ONCE = 500;

export const actionJob: JobKind<
  { corpusId: number; action: PairAction; positions: Uint32Array },
  Change
> = { name: 'corpus.act', lane: 'data', tidy: rollBackChanges };

export const undoJob: JobKind<Change, Change> = {
  name: 'corpus.undo',
  lane: 'data',
  tidy: rollBackChanges,
};

/** It hides the corpus first, so that tidying finishes a deletion that was cut short. */
export const deleteJob: JobKind<{ corpusId: number }, void> = {
  name: 'corpus.delete',
  lane: 'data',
  async tidy(store, jobId) {
    await rollBackChanges(store, jobId);
    await discardUnfinishedCorpora(store, jobId);
  },
};

export type StartedChange = { change: Change } | { job: JobHandle<Change> };

export async function actOnPairs(
  project: Project,
  corpus: Corpus,
  action: PairAction,
  positions: Uint32Array,
): Promise<StartedChange> {
  if (positions.length > CHANGED_AT_ONCE) {
    const title = `${describeAction(corpus, action, positions)} in ${corpus.name}`;
    return {
      job: await project.jobs.start(actionJob, title, { corpusId: corpus.id, action, positions }),
    };
  }
  const transaction = project.db.transaction();
  return {
    change: await transaction.execute((db) => applyAction(db, null, { corpus, action, positions })),
  };
}

/** Undoes the last change to a corpus, or to any; or redoes the last that was undone. */
export async function undoChange(
  project: Project,
  { corpus, redo = false }: { corpus?: Corpus; redo?: boolean },
): Promise<StartedChange> {
  const changes = await listChanges(project, corpus);
  const change = redo
    ? changes.findLast(({ undone }) => undone)
    : changes.find(({ undone }) => !undone);
  if (!change) {
    const place = corpus ? `"${corpus.name}"` : 'this project';
    throw new YantaError('NOT_FOUND', `There is nothing to ${redo ? 'redo' : 'undo'} in ${place}.`);
  }
  const changed = await getCorpusById(project, change.corpusId);
  if (change.size > CHANGED_AT_ONCE) {
    const title = `${redo ? 'Redo' : 'Undo'} "${change.label}" in ${changed.name}`;
    return { job: await project.jobs.start(undoJob, title, change) };
  }
  const transaction = project.db.transaction();
  return { change: await transaction.execute((db) => reverseChange(db, null, changed, change)) };
}

export function deleteCorpus(project: Project, corpus: Corpus): Promise<JobHandle<void>> {
  return project.jobs.start(deleteJob, `Delete ${corpus.name}`, { corpusId: corpus.id });
}
