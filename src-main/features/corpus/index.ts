import type { JobKind } from '#main/jobs/kind';
import { actionJob, deleteJob, undoJob } from './jobs';

export { editPair } from './actions';
export { positionsInSnapshot, readPage } from './browsing';
export { getCorpus, getCorpusById, listCorpora, nameTaken } from './catalogue';
export { summariseCorpora, updateCorpus } from './catalogue';
export { markHeldOut } from './held-out';
export { changePairs, changePairsNow, listChanges, rollBackChanges } from './history';
export type { NewChange } from './history';
export { actOnPairs, deleteCorpus, undoChange, type StartedChange } from './jobs';
export { corpusIdOf, pairIds } from './pair-ids';
export type { PairPatch } from './patching';
export { readPairForms, readPairs, readPairsToCopy, readTargets } from './reading';
export type { PairForms, StoredPair } from './reading';
export { searchProject, type CorpusMatches } from './searching';
export { readCorpusSettings } from './settings';
export { createCorpus, discardUnfinishedCorpora, publishCorpora, stageCorpus } from './writing';
export type { NewCorpus, NewPair } from './writing';

export const corpusJobs: JobKind[] = [actionJob, undoJob, deleteJob];
