import type { Cause } from '#main/contract/causes';
import type { PairAction } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Model } from '#main/contract/training';
import { actOnPairs, getCorpusById } from '#main/features/corpus/index';
import {
  getUsableModel,
  listModels,
  requestOf,
  startTraining,
} from '#main/features/training/index';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import { corporaOf } from './corpora';

/** Leaves room in a name for its number. */
const LONGEST_STEM = 70;

/** Says how many different pairs it judged. */
export async function judgePairs(
  project: Project,
  action: PairAction,
  pairs: Pick<Cause, 'corpusId' | 'position'>[],
): Promise<number> {
  let judged = 0;
  for (const id of new Set(pairs.map(({ corpusId }) => corpusId))) {
    const corpus = await getCorpusById(project, id);
    const own = pairs.filter(({ corpusId }) => corpusId === id).map(({ position }) => position);
    if (own.some((position) => position >= corpus.size)) {
      throw new YantaError('NOT_FOUND', `"${corpus.name}" has no such pair.`);
    }
    const positions = Uint32Array.from(new Set(own));
    const started = await actOnPairs(project, corpus, action, positions);
    if ('job' in started) await started.job.result;
    judged += positions.length;
  }
  return judged;
}

/** After "legal" come "legal-v2" and "legal-v3". */
function nextName(name: string, models: Model[]): string {
  const stem = name.replace(/-v\d+$/, '').slice(0, LONGEST_STEM);
  const taken = new Set(models.map((model) => model.name.toLowerCase()));
  let version = 2;
  while (taken.has(`${stem}-v${version}`.toLowerCase())) version++;
  return `${stem}-v${version}`;
}

/** Queues a model that differs from this one only in what has been done to its corpora since. */
export async function startRetraining(
  project: Project,
  modelName: string,
): Promise<{ name: string; job: JobHandle<Model> }> {
  const model = await getUsableModel(project, modelName);
  const corpora = await corporaOf(project, model);
  if (corpora.length === 0) {
    throw new YantaError(
      'NOT_FOUND',
      `The project has none of the corpora that "${model.name}" learned from. Train a new model instead.`,
    );
  }
  const name = nextName(model.name, await listModels(project));
  const corpus = corpora.map((each) => each.name);
  const request = { ...(await requestOf(project, model)), name, corpus };
  return { name, job: await startTraining(project, request) };
}
