import { countPairs, type Corpus, type TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { defaultSetSize } from '#main/contract/splits';
import { listCorpora, publishCorpora, readPairForms } from '#main/features/corpus/index';
import type { Store } from '#main/store/store';
import { readHeldOutSentences, sentenceHashes, type HeldOutSentences } from './overlap';
import { Pool } from './pool';
import { nameSet, quoteNames, stageSet, trainingCorpora, type Writer } from './sets';
import { drawSet } from './splitting';

export interface TrainingData {
  corpora: Corpus[];
  devCorpora: Corpus[];
  dev: TextPair[];
  train: TextPair[];
  /** How many of `train` each corpus gave, in order. */
  sizes: number[];
  /** Kept pairs left out for sharing a sentence with a dev or test set, a new dev set included. */
  overlapping: number;
}

async function readKept(
  store: Store,
  corpora: Corpus[],
  heldOut: HeldOutSentences = new Map(),
): Promise<{ pairs: TextPair[]; sizes: number[]; overlapping: number }> {
  const pairs: TextPair[] = [];
  const sizes: number[] = [];
  let overlapping = 0;
  for (const corpus of corpora) {
    const before = pairs.length;
    for await (const batch of readPairForms(store, corpus)) {
      for (const pair of batch) {
        if (heldOut.size > 0 && sentenceHashes(pair).some((hash) => heldOut.has(hash)))
          overlapping++;
        else pairs.push({ source: pair[1], target: pair[2] });
      }
    }
    sizes.push(pairs.length - before);
  }
  return { pairs, sizes, overlapping };
}

function nothingToTrainOn(corpora: Corpus[], overlapping: number): YantaError {
  const cause =
    overlapping > 0
      ? `every kept pair (${countPairs(overlapping)}) shares a sentence with a dev or test set`
      : 'no pair is kept';
  return new YantaError(
    'INVALID_INPUT',
    `There is nothing to train on in ${quoteNames(corpora)}: ${cause}. Import more pairs.`,
  );
}

/** The training corpora are left as they are: the overlap with the new set keeps its pairs out. */
async function holdOutDevSet(writer: Writer, corpora: Corpus[], seed: number): Promise<Corpus[]> {
  const { store } = writer;
  const pool = await Pool.read(store, corpora, await readHeldOutSentences(store), seed);
  if (pool.remaining === 0) throw nothingToTrainOn(corpora, pool.sizeOf(corpora));
  const { members } = drawSet(pool, corpora, 'dev', defaultSetSize(pool.remaining));
  const names = (await listCorpora(store)).map(({ name }) => name);
  const set = { name: nameSet(corpora, 'dev', names), role: 'dev' } as const;
  return publishCorpora(store, [await stageSet(writer, set, corpora, members)]);
}

export type TrainingPairs = Omit<TrainingData, 'dev' | 'devCorpora'>;

/** Changes nothing. `guarded` is the project whose dev and test sets the pairs must not touch. */
export async function readTrainingPairs(
  store: Store,
  names?: string[],
  guarded = store,
): Promise<TrainingPairs> {
  const corpora = await trainingCorpora(store, names);
  const heldOut = await readHeldOutSentences(guarded);
  const { pairs: train, sizes, overlapping } = await readKept(store, corpora, heldOut);
  if (train.length === 0) throw nothingToTrainOn(corpora, overlapping);
  return { corpora, train, sizes, overlapping };
}

/**
 * The kept pairs of the training corpora, less whatever shares a sentence with a dev or test set.
 * Holds out a dev set if the project has none, so the job's kind must call
 * `discardUnfinishedCorpora` in its `tidy`.
 */
export async function prepareTrainingData(
  writer: Writer,
  options: { corpora?: string[]; seed: number },
): Promise<TrainingData> {
  const { store } = writer;
  const corpora = await trainingCorpora(store, options.corpora);
  let devCorpora = (await listCorpora(store)).filter(
    ({ kind, role }) => kind === 'parallel' && role === 'dev',
  );
  let { pairs: dev } = await readKept(store, devCorpora);
  if (dev.length === 0) {
    devCorpora = await holdOutDevSet(writer, corpora, options.seed);
    ({ pairs: dev } = await readKept(store, devCorpora));
  }
  return { ...(await readTrainingPairs(store, options.corpora)), devCorpora, dev };
}
