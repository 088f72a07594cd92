import { END } from '#main/language/subword/index';
import type { Machine } from '#main/runtime/session';
import { freeze } from '../frozen-model';
import type { Checkpoint } from '../manifest';
import { buildNetwork } from '../network';
import { beamSearch } from './beam-search';

const SENTENCES = 8;
const LENGTH = 12;

/** Searches over made-up sentences, once to warm up, and gives the sentences done in a second. */
export async function measureDecoding(checkpoint: Checkpoint, machine: Machine): Promise<number> {
  const { architecture, tokenizers } = buildNetwork(checkpoint);
  const decoder = await architecture.createDecoder(await freeze(checkpoint.weights, machine));
  const source = new Array<number>(LENGTH).fill(tokenizers.source.size - 1);
  const sources = new Array<number[]>(SENTENCES).fill(source);
  const rules = { maxLength: LENGTH, allows: (_: number[], next: number): boolean => next !== END };
  const search = async (): Promise<number> => {
    const start = performance.now();
    const all = sources.map(() => rules);
    await beamSearch(await decoder.start(sources), all, { beam: 5, lengthPenalty: 1 });
    return (SENTENCES * 1000) / (performance.now() - start);
  };
  await search();
  return search().finally(() => decoder.release());
}
