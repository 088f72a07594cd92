import type { Corpus } from '#main/contract/corpus';
import type { Overlap } from '#main/contract/splits';
import { getCorpus, listCorpora, readPairForms, type PairForms } from '#main/features/corpus/index';
import { foldHash } from '#main/language/fold';
import type { Store } from '#main/store/store';

/** The project's dev and test sentences: for each one's hash, the sets that hold it. */
export type HeldOutSentences = Map<number, Corpus[]>;

/**
 * The hashes of a pair's source and target, then of their earlier forms where these differ, so
 * that normalising one corpus cannot hide an overlap. A side without letters or digits gives 0.
 */
export function sentenceHashes([, source, target, oldSource, oldTarget]: PairForms): number[] {
  const hashes = [foldHash(source), foldHash(target)];
  if (oldSource !== null) hashes.push(foldHash(oldSource));
  if (oldTarget !== null) hashes.push(foldHash(oldTarget));
  return hashes;
}

export async function readHeldOutSentences(store: Store): Promise<HeldOutSentences> {
  const sentences: HeldOutSentences = new Map();
  for (const set of (await listCorpora(store)).filter(({ role }) => role !== 'train')) {
    for await (const pairs of readPairForms(store, set)) {
      for (const hash of pairs.flatMap(sentenceHashes)) {
        const sets = sentences.get(hash) ?? [];
        if (hash !== 0 && sets.at(-1) !== set) sentences.set(hash, [...sets, set]);
      }
    }
  }
  return sentences;
}

/** Counts, for each training corpus or those named, the kept pairs that training will leave out. */
export async function countOverlap(
  store: Store,
  names: string[] = [],
  onProgress?: (fraction: number) => void,
): Promise<Overlap[]> {
  const heldOut = await readHeldOutSentences(store);
  const named = await Promise.all(names.map((name) => getCorpus(store, name)));
  const corpora = (names.length > 0 ? named : await listCorpora(store)).filter(
    ({ role }) => role === 'train',
  );
  const overlaps = corpora.map(({ name }): Overlap => ({ corpus: name, pairs: 0, sets: {} }));
  if (heldOut.size === 0) return overlaps;
  const total = corpora.reduce((sum, { size }) => sum + size, 0);
  let read = 0;
  for (const [index, corpus] of corpora.entries()) {
    const counts = new Map<string, number>();
    for await (const pairs of readPairForms(store, corpus)) {
      for (const pair of pairs) {
        const shared = sentenceHashes(pair).filter((hash) => heldOut.has(hash));
        if (shared.length === 0) continue;
        overlaps[index].pairs++;
        for (const { name } of new Set(shared.flatMap((hash) => heldOut.get(hash) ?? []))) {
          counts.set(name, (counts.get(name) ?? 0) + 1);
        }
      }
      onProgress?.((read += pairs.length) / total);
    }
    overlaps[index].sets = Object.fromEntries(counts);
  }
  return overlaps;
}
