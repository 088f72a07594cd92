import { availableParallelism } from 'node:os';
import {
  DEFAULT_MINUTES,
  trainingPlan,
  type Model,
  type TrainingPoint,
  type TrainingSetup,
} from '#main/contract/training';
import { learnPipeline } from '#main/features/normalisation/index';
import { prepareTrainingData } from '#main/features/splits/index';
import type { JobContext } from '#main/jobs/kind';
import { saveCheckpoint } from '#main/nmt/checkpoint';
import { countParameters } from '#main/nmt/parameters';
import { prepare } from '#main/nmt/training/prepare';
import { train } from '#main/nmt/training/trainer';
import { transformerParameters } from '#main/nmt/transformer';
import { orient } from '../direction';
import { claimModel, type TrainingInput } from '../job';
import { getModel, modelFolder } from '../models';

/** Starting the command before the worker, and ending it after. */
const OVERHEAD_MS = 600;

function describe(point?: TrainingPoint): string {
  if (!point) return 'Training';
  const score = point.dev ? `, dev chrF++ ${point.dev.chrf.toFixed(1)}` : '';
  return `Training: pass ${Math.ceil(point.epoch)}, loss ${point.loss.toFixed(2)}${score}`;
}

export async function trainModel(input: TrainingInput, context: JobContext): Promise<Model> {
  const { store, report } = context;
  const { name, from, to, seed, epochs, minutes = DEFAULT_MINUTES } = input;
  // More threads than cores would only wait for one another.
  const threads = Math.min(input.threads ?? Infinity, availableParallelism());
  const { id } = await claimModel(store, input, context.jobId);
  const update = async (change: {
    setup?: string;
    best?: string;
    state?: Model['state'];
  }): Promise<void> => {
    await store.db.updateTable('models').set(change).where('id', '=', id).execute();
  };

  report('Preparing the text', 0, epochs ? undefined : minutes * 60);
  const data = await prepareTrainingData(context, { corpora: input.corpus, seed });
  const pairs = orient(store, input, data.train);
  const prepared = prepare(
    {
      from,
      to,
      train: pairs,
      sourcePipeline: await learnPipeline(
        store,
        from,
        pairs.map(({ source }) => source),
      ),
      targetPipeline: await learnPipeline(
        store,
        to,
        pairs.map(({ target }) => target),
      ),
    },
    epochs ? { epochs } : { seconds: minutes * 60, threads },
    trainingPlan.partial().parse(input),
  );
  const setup: TrainingSetup = {
    plan: prepared.plan,
    seed,
    parameters: countParameters(transformerParameters(prepared.plan)),
    corpora: data.corpora.map((corpus) => corpus.name),
    devCorpora: data.devCorpora.map((corpus) => corpus.name),
    pairs: prepared.examples.length,
    overlapping: data.overlapping,
    unusable: pairs.length - prepared.examples.length,
  };
  await update({ setup: JSON.stringify(setup) });

  await train(prepared, orient(store, input, data.dev), {
    // The worker's clock starts with its process, so preparation counts against the deadline.
    limit: epochs ? { epochs } : { deadline: minutes * 60_000 - OVERHEAD_MS },
    seed,
    threads,
    onProgress: (fraction, secondsLeft, latest) => report(describe(latest), fraction, secondsLeft),
    async onPoint(point) {
      await store.db
        .insertInto('trainingPoints')
        .values({ modelId: id, step: point.step, point: JSON.stringify(point) })
        .execute();
    },
    async onBest(checkpoint, point) {
      await saveCheckpoint(modelFolder(store, name), checkpoint, { ...setup, step: point.step });
      await update({ best: JSON.stringify(point) });
    },
  });
  await update({ state: 'finished' });
  return getModel(store, name);
}
