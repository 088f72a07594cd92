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
  /** Kept pairs left out for sharing a sentence with a dev or test set, a new dev set included. */
  overlapping: number;
}

async function readKept(
  store: Store,
  corpora: Corpus[],
  heldOut: HeldOutSentences = new Map(),
): Promise<{ pairs: TextPair[]; overlapping: number }> {
  const pairs: TextPair[] = [];
  let overlapping = 0;
  for (const corpus of corpora) {
    for await (const batch of readPairForms(store, corpus)) {
      for (const pair of batch) {
        if (heldOut.size > 0 && sentenceHashes(pair).some((hash) => heldOut.has(hash)))
          overlapping++;
        else pairs.push({ source: pair[1], target: pair[2] });
      }
    }
  }
  return { pairs, overlapping };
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
  const heldOut = await readHeldOutSentences(store);
  const { pairs: train, overlapping } = await readKept(store, corpora, heldOut);
  if (train.length === 0) throw nothingToTrainOn(corpora, overlapping);
  return { corpora, devCorpora, dev, train, overlapping };
}
