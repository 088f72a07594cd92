import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import {
  isScorable,
  MAX_EVALUATED_PAIRS,
  type Evaluation,
  type EvaluationRequest,
} from '#main/contract/evaluation';
import { getCorpus, listCorpora } from '#main/features/corpus/index';
import { getUsableModel } from '#main/features/training/index';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Store } from '#main/store/store';
import { discardUnfinishedEvaluations } from './records';

export const evaluationJob: JobKind<EvaluationRequest & { corpus: string }, Evaluation> = {
  name: 'evaluation.run',
  lane: 'model',
  tidy: discardUnfinishedEvaluations,
};

async function onlyTestCorpus(store: Store): Promise<Corpus> {
  const tests = (await listCorpora(store)).filter(
    (corpus) => isScorable(corpus) && corpus.role === 'test',
  );
  if (tests.length === 1) return tests[0];
  throw new YantaError(
    'INVALID_INPUT',
    tests.length === 0
      ? 'The project has no test corpus. Import one with --role test, or name a dev corpus with --corpus.'
      : `Name one test corpus with --corpus: ${tests.map(({ name }) => `"${name}"`).join(', ')}.`,
  );
}

function checkScorable(corpus: Corpus): void {
  const { name, kind, size } = corpus;
  if (!isScorable(corpus)) {
    const fault = kind === 'mono' ? 'has no translations to compare with' : 'is training data';
    throw new YantaError('INVALID_INPUT', `"${name}" ${fault}. Choose a dev or test corpus.`);
  }
  if (size > MAX_EVALUATED_PAIRS) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `"${name}" passes the limit of ${MAX_EVALUATED_PAIRS.toLocaleString('en')} pairs to score. A few thousand are enough for a test set.`,
    );
  }
}

/** Queues a job that translates a dev or test corpus, in the model's direction, and scores it. */
export async function startEvaluation(
  project: Project,
  request: EvaluationRequest,
): Promise<JobHandle<Evaluation>> {
  const model = await getUsableModel(project, request.model);
  const corpus = await (request.corpus === undefined
    ? onlyTestCorpus(project)
    : getCorpus(project, request.corpus));
  checkScorable(corpus);
  return project.jobs.start(evaluationJob, `Score ${model.name} on ${corpus.name}`, {
    ...request,
    corpus: corpus.name,
  });
}
