import { createHash } from 'node:crypto';
import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import { pairIds, readPairs, readPairsToCopy } from '#main/features/corpus/index';
import type { StoredPair } from '#main/features/corpus/index';
import { orient } from '#main/features/training/index';
import type { Store } from '#main/store/store';
import type { Sentences } from '../records';

/** A test set, stored or not. */
export type TestText = Sentences & Direction & { name: string };

export async function readKeptPairs(store: Store, corpus: Corpus): Promise<StoredPair[]> {
  const pairs: StoredPair[] = [];
  for await (const batch of readPairs(store, corpus)) pairs.push(...batch);
  if (pairs.length > 0) return pairs;
  throw new YantaError(
    'INVALID_INPUT',
    `"${corpus.name}" has no kept pairs. Choose another corpus.`,
  );
}

export async function toTestText(
  store: Store,
  corpus: Corpus,
  pairs: StoredPair[],
  { from, to }: Direction,
): Promise<TestText> {
  const ids = pairs.map(({ id }) => id);
  const { first } = pairIds(corpus.id);
  const oriented = orient(store, { from, to }, pairs);
  return {
    name: corpus.name,
    from,
    to,
    numbers: ids.map((id) => id - first + 1),
    origins: (await readPairsToCopy(store, ids)).map(({ origin }) => corpus.origins[origin] ?? ''),
    sources: oriented.map(({ source }) => source),
    references: oriented.map(({ target }) => target),
  };
}

/** The same text is the same test set, whatever its corpus is called by now. */
export function fingerprintOf({ from, to, sources, references }: TestText): string {
  return createHash('sha256')
    .update(JSON.stringify([from, to, sources, references]))
    .digest('hex');
}
