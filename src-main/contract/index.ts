import { alignmentContract } from './alignment';
import { causesContract } from './causes';
import { checksContract } from './checks';
import { cleaningContract } from './cleaning';
import { corpusContract } from './corpus';
import { evaluationContract } from './evaluation';
import { exchangeContract } from './exchange';
import { experimentsContract } from './experiments';
import { jobsContract } from './jobs';
import { normalisationContract } from './normalisation';
import { projectsContract } from './projects';
import { ratingsContract } from './ratings';
import { sampleContract } from './sample';
import { splitsContract } from './splits';
import { trainingContract } from './training';
import { translationContract } from './translation';

/** Everything the studio can ask of the core. */
export const contract = {
  alignment: alignmentContract,
  causes: causesContract,
  checks: checksContract,
  cleaning: cleaningContract,
  corpus: corpusContract,
  evaluation: evaluationContract,
  exchange: exchangeContract,
  experiments: experimentsContract,
  jobs: jobsContract,
  normalisation: normalisationContract,
  projects: projectsContract,
  ratings: ratingsContract,
  sample: sampleContract,
  splits: splitsContract,
  training: trainingContract,
  translation: translationContract,
};
