import { basename } from 'node:path';
import { DEFAULT_MINUTES, type TrainingSetup } from '#main/contract/training';
import { prepareTrainingData } from '#main/features/splits/index';
import type { JobContext } from '#main/jobs/kind';
import { exampleSize } from '#main/nmt/example';
import { buildNetwork } from '#main/nmt/network';
import { countParameters } from '#main/nmt/parameters';
import { devSample } from '#main/nmt/training/dev-evaluation';
import type { RunData } from '#main/nmt/training/run-files';
import { startFromVectors } from '#main/nmt/training/vectors';
import { orient } from '../direction';
import type { Settled } from '../input';
import type { TrainingMachine } from './machine';
import { prepareRun } from './preparing';
import { gatherText } from './text';

export type DataSetup = Omit<TrainingSetup, keyof TrainingMachine>;

/** Reads and prepares what a new run learns from, and says what that is. */
export async function beginRun(
  context: JobContext,
  options: Settled,
): Promise<{ data: RunData; setup: DataSetup }> {
  const { store } = context;
  const { seed, epochs, minutes = DEFAULT_MINUTES, sourceVectors, targetVectors } = options;
  const seconds = epochs ? undefined : minutes * 60;
  context.report('Preparing the text', 0, seconds);
  const pairs = await prepareTrainingData(context, { corpora: options.corpus, seed });
  const { groups, ...mixture } = await gatherText(store, options, pairs);
  const { prepared, parent } = await prepareRun(store, options, groups);
  const vectors = await startFromVectors(prepared, {
    source: sourceVectors,
    target: targetVectors,
  });

  const own = pairs.corpora.length;
  const examples = prepared.groups.slice(0, own).flatMap((group) => group.examples);
  const offered = groups.slice(0, own).reduce((sum, group) => sum + group.pairs.length, 0);
  const setup: DataSetup = {
    preset: options.preset,
    plan: prepared.plan,
    seed,
    parameters: countParameters(buildNetwork(prepared.model).architecture.parameters),
    corpora: pairs.corpora.map(({ name }) => name),
    devCorpora: pairs.devCorpora.map(({ name }) => name),
    ...mixture,
    pairs: examples.length,
    tokens: examples.reduce((sum, example) => sum + 2 * (exampleSize(example) - 1), 0),
    overlapping: pairs.overlapping,
    unusable: offered - examples.length,
    bothDirections: Boolean(options.bothDirections),
    parent: parent && {
      name: basename(options.parent as string),
      from: parent.manifest.from,
      to: parent.manifest.to,
    },
    frozen: prepared.frozen,
    vectors: vectors || undefined,
  };
  return { data: { prepared, dev: devSample(orient(store, options, pairs.dev), seconds) }, setup };
}
