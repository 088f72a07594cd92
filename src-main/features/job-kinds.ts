import type { JobKind } from '#main/jobs/kind';
import { alignmentJobs } from './alignment';
import { cleaningJobs } from './cleaning';
import { corpusJobs } from './corpus';
import { evaluationJobs } from './evaluation';
import { exchangeJobs } from './exchange';
import { normalisationJobs } from './normalisation';
import { sampleJobs } from './sample';
import { splitsJobs } from './splits';
import { trainingJobs } from './training';

export const jobKinds: JobKind[] = [
  ...alignmentJobs,
  ...cleaningJobs,
  ...corpusJobs,
  ...evaluationJobs,
  ...exchangeJobs,
  ...normalisationJobs,
  ...sampleJobs,
  ...splitsJobs,
  ...trainingJobs,
];
