import type { Alignment, AlignmentRequest, CorpusUpdate, Outcome } from '#main/contract/alignment';
import type { Correction, Sides } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import { discardUnfinishedCorpora, rollBackChanges } from '#main/features/corpus/index';
import type { JobKind, Task } from '#main/jobs/kind';
import type { Link } from '#main/language/align/index';
import { discardUnfinishedAlignments } from './records';

export interface FilesRequest
  extends Direction, Pick<AlignmentRequest, 'lines' | 'translation' | 'encoder' | 'anyway'> {
  paths: Sides<string>;
}

export interface AlignedFiles {
  links: Link[];
  sentences: Sides<string[]>;
  notes: string[];
}

export const filesTask: Task<FilesRequest, AlignedFiles> = { name: 'alignment.files' };

export const alignJob: JobKind<AlignmentRequest & Direction, Alignment> = {
  name: 'alignment.align',
  lane: 'data',
  tidy: discardUnfinishedAlignments,
};

/** The same work, when it runs a model. */
export const loopJob: typeof alignJob = { ...alignJob, name: 'alignment.loop', lane: 'model' };

export const corpusJob: JobKind<{ id: number }, CorpusUpdate> = {
  name: 'alignment.corpus',
  lane: 'data',
  async tidy(store, jobId) {
    await rollBackChanges(store, jobId);
    await discardUnfinishedCorpora(store, jobId);
  },
};

export interface PairAddress {
  folder: string;
  pair: number;
}

export interface Step {
  label: string;
  correction: Correction;
  /** A verdict on a sampled link, saved with the correction that it implies. */
  judged?: { item: number; right: boolean };
}

export const warmTask: Task<PairAddress, void> = { name: 'alignment.warm' };
export const correctTask: Task<PairAddress & Step, Outcome> = { name: 'alignment.correct' };
export const undoTask: Task<PairAddress & { redo: boolean }, Outcome | null> = {
  name: 'alignment.undo',
};
