import { resolve } from 'node:path';
import type { Corpus } from '#main/contract/corpus';
import { countOf, formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import {
  isScorable,
  MAX_EVALUATED_PAIRS,
  type Comparison,
  type Evaluation,
  type EvaluationRequest,
  type OutputsRequest,
  type PhraseContest,
  type ReportTable,
} from '#main/contract/evaluation';
import type { MetricOptions } from '#main/contract/metrics';
import { getCorpus, listCorpora } from '#main/features/corpus/index';
import { getUsableModel } from '#main/features/training/index';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Worker } from '#main/jobs/worker';
import type { Store } from '#main/store/store';
import { breakdownsTask, evaluationJob, importJob, phrasesTask } from './kinds';
import { reportJob, rescoreJob, type ReportRequest } from './kinds';
import { getTestSet } from './records';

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

export async function chooseCorpus(store: Store, wanted?: string): Promise<string> {
  const corpus = await (wanted === undefined ? onlyTestCorpus(store) : getCorpus(store, wanted));
  const { name, kind, size } = corpus;
  if (!isScorable(corpus)) {
    const fault = kind === 'mono' ? 'has no translations to compare with' : 'is training data';
    throw new YantaError('INVALID_INPUT', `"${name}" ${fault}. Choose a dev or test corpus.`);
  }
  if (size > MAX_EVALUATED_PAIRS) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `"${name}" passes the limit of ${formatCount(MAX_EVALUATED_PAIRS)} pairs to score. A few thousand are enough for a test set.`,
    );
  }
  return name;
}

/** Queues a job that translates a dev or test corpus and scores it. */
export async function startEvaluation(
  project: Project,
  request: EvaluationRequest,
): Promise<JobHandle<Evaluation>> {
  const model = await getUsableModel(project, request.model);
  const corpus = await chooseCorpus(project, request.corpus);
  return project.jobs.start(evaluationJob, `Score ${model.name} on ${corpus}`, {
    ...request,
    corpus,
  });
}

/** Queues a job that scores other systems' translations of a corpus: all of them, or none. */
export async function startImportOutputs(
  project: Project,
  request: OutputsRequest,
): Promise<JobHandle<Evaluation[]>> {
  const corpus = await chooseCorpus(project, request.corpus);
  const files = request.files.map(({ path, system }) => ({ path: resolve(path), system }));
  const what = files.length === 1 ? files[0].system : countOf(files.length, 'output');
  return project.jobs.start(importJob, `Score ${what} on ${corpus}`, { ...request, corpus, files });
}

export async function startRescore(
  project: Project,
  testSetId: number,
  options: MetricOptions,
): Promise<JobHandle<Evaluation[]>> {
  const { name } = await getTestSet(project, testSetId);
  return project.jobs.start(rescoreJob, `Score again on ${name}`, { testSetId, options });
}

export async function startReport(
  project: Project,
  request: ReportRequest,
): Promise<JobHandle<string>> {
  const { name } = await getTestSet(project, request.testSetId);
  return project.jobs.start(reportJob, `Report on ${name}`, {
    ...request,
    path: resolve(request.path),
  });
}

export function readBreakdowns(
  worker: Worker,
  { folder }: Store,
  comparison: Comparison,
): Promise<ReportTable[]> {
  return worker.call(breakdownsTask, { ...comparison, folder });
}

/** One contest for each system but the baseline. */
export function readPhrases(
  worker: Worker,
  { folder }: Store,
  comparison: Comparison,
): Promise<PhraseContest[]> {
  return worker.call(phrasesTask, { ...comparison, folder });
}
