import type { TextPair } from '#main/contract/corpus';
import { listCorpora, readPairs } from '#main/features/corpus/index';
import type { Store } from '#main/store/store';

/** Of corpora, and again of dictionaries. More would slow the editor's start for little gain. */
const MOST_KNOWN_PAIRS = 20_000;

/**
 * The first kept pairs of each training corpus and dictionary. Corpora made from the alignment
 * itself are left out, since they would vouch for its own mistakes.
 */
export async function readKnownPairs(store: Store, alignmentId: number): Promise<TextPair[]> {
  const own = await store.db
    .selectFrom('alignedCorpora')
    .select('corpusId')
    .where('alignmentId', '=', alignmentId)
    .execute();
  const corpora = (await listCorpora(store))
    .filter(({ id, role }) => role === 'train' && !own.some(({ corpusId }) => corpusId === id))
    .sort((a, b) => a.size - b.size);
  const known: TextPair[] = [];
  for (const kind of ['parallel', 'dictionary']) {
    const ofKind = corpora.filter((corpus) => corpus.kind === kind);
    const full = known.length + MOST_KNOWN_PAIRS;
    for (const [index, corpus] of ofKind.entries()) {
      // Smallest first, so that the larger ones share what the smaller leave.
      const end = known.length + Math.floor((full - known.length) / (ofKind.length - index));
      for await (const batch of readPairs(store, corpus)) {
        known.push(...batch.slice(0, end - known.length));
        if (known.length >= end) break;
      }
    }
  }
  return known;
}
