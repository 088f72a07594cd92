import type { JobKind } from '#main/jobs/kind';

export { getCorpus, listCorpora } from './catalogue';
export { changePairs, changePairsNow, rollBackChanges, type NewChange } from './history';
export type { PairPatch } from './patching';
export { readCorpusSettings } from './settings';
export { pairIds } from './pair-ids';
export { readPairs, type StoredPair } from './reading';
export { createCorpus, discardUnfinishedCorpora, type NewCorpus, type NewPair } from './writing';

export const corpusJobs: JobKind[] = [];
