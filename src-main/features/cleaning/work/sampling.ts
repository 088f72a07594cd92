import { sql } from 'kysely';
import type { Corpus, TextPair } from '#main/contract/corpus';
import { listCorpora, pairIds, readPairs, readPairsToCopy } from '#main/features/corpus/index';
import { STRETCH } from '#main/language/filters/index';
import { seededRandom, shuffle } from '#main/language/random';
import type { Store } from '#main/store/store';

/** With the number of pairs, this bounds what learning costs, however large the corpus. */
const MAX_CHARACTERS = 8_000_000;
const STRETCHES_AT_ONCE = 40;
const MAX_OTHERS = 60_000;
/** No more than this is read of another corpus, to find its part of the sample. */
const MAX_SCANNED = 200_000;

function sizeOf(pairs: TextPair[]): number {
  return pairs.reduce((sum, { source, target }) => sum + source.length + target.length, 0);
}

/** Leaves out the pairs that the user rejected, and those that went to a dev or test set. */
async function learnable({ db }: Store, ids: number[]): Promise<number[]> {
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(id) AS json FROM pairs
    WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))
    AND coalesce(verdict, 'keep') = 'keep'`.execute(db);
  return JSON.parse(rows[0].json) as number[];
}

/** Stretches from all over a corpus, up to about `count` pairs. */
export async function sampleCorpus(
  store: Store,
  corpus: Corpus,
  count: number,
): Promise<TextPair[]> {
  const { first } = pairIds(corpus.id);
  const starts = Array.from({ length: Math.ceil(corpus.size / STRETCH) }, (_, at) => at * STRETCH);
  shuffle(starts, seededRandom(1));
  const sample = [];
  for (let room = MAX_CHARACTERS; starts.length > 0 && room > 0 && sample.length < count;) {
    const ids = starts
      .splice(-STRETCHES_AT_ONCE)
      .flatMap((start) => Array.from({ length: STRETCH }, (_, at) => first + start + at));
    const pairs = await readPairsToCopy(store, await learnable(store, ids));
    sample.push(...pairs);
    room -= sizeOf(pairs);
  }
  return sample.sort((one, other) => one.id - other.id);
}

/** Kept pairs of the other training corpora and dictionaries, in equal parts. */
export async function sampleOthers(store: Store, except: Corpus): Promise<TextPair[]> {
  const corpora = (await listCorpora(store))
    .filter(({ id, kind, role }) => id !== except.id && kind !== 'mono' && role === 'train')
    .sort((one, other) => one.size - other.size);
  const sample: TextPair[] = [];
  for (const [index, corpus] of corpora.entries()) {
    // The small corpora come first, and leave what they do not need to the large ones.
    const part = (MAX_OTHERS - sample.length) / (corpora.length - index);
    const step = Math.ceil(Math.min(corpus.size, MAX_SCANNED) / part);
    let room = MAX_CHARACTERS / corpora.length;
    let scanned = 0;
    for await (const batch of readPairs(store, corpus)) {
      const pairs = batch.filter(() => scanned++ % step === 0);
      sample.push(...pairs);
      room -= sizeOf(pairs);
      if (scanned >= MAX_SCANNED || room <= 0) break;
    }
  }
  return sample;
}
