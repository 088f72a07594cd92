import type { Corpus } from '#main/contract/corpus';
import type { NormalisationReport, StepChoice } from '#main/contract/normalisation';
import { rollBackChanges, type StoredPair } from '#main/features/corpus/index';
import type { JobKind, Task } from '#main/jobs/kind';

export interface NormaliseInput {
  corpus: Corpus;
  /** A language that is left out keeps the steps it has. */
  steps: StepChoice;
  dryRun: boolean;
}

export interface PreviewInput {
  corpus: Corpus;
  languages: string[];
  steps: StepChoice;
  sample: StoredPair[];
}

export const normaliseJob: JobKind<NormaliseInput, NormalisationReport> = {
  name: 'normalisation.normalise',
  lane: 'data',
  tidy: rollBackChanges,
};

export const previewTask: Task<PreviewInput, NormalisationReport> = {
  name: 'normalisation.preview',
};
