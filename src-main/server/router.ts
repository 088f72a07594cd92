import { api } from './procedures';
import { alignmentRouter } from './routers/alignment';
import { causesRouter } from './routers/causes';
import { checksRouter } from './routers/checks';
import { cleaningRouter } from './routers/cleaning';
import { corpusRouter } from './routers/corpus';
import { evaluationRouter } from './routers/evaluation';
import { exchangeRouter } from './routers/exchange';
import { experimentsRouter } from './routers/experiments';
import { jobsRouter } from './routers/jobs';
import { normalisationRouter } from './routers/normalisation';
import { projectsRouter } from './routers/projects';
import { ratingsRouter } from './routers/ratings';
import { sampleRouter } from './routers/sample';
import { splitsRouter } from './routers/splits';
import { trainingRouter } from './routers/training';
import { translationRouter } from './routers/translation';

export const router = api.router({
  alignment: alignmentRouter,
  causes: causesRouter,
  checks: checksRouter,
  cleaning: cleaningRouter,
  corpus: corpusRouter,
  evaluation: evaluationRouter,
  exchange: exchangeRouter,
  experiments: experimentsRouter,
  jobs: jobsRouter,
  normalisation: normalisationRouter,
  projects: projectsRouter,
  ratings: ratingsRouter,
  sample: sampleRouter,
  splits: splitsRouter,
  training: trainingRouter,
  translation: translationRouter,
});
