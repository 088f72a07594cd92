import { sql } from 'kysely';
import type { Corpus } from '#main/contract/corpus';
import { pairIds, type StoredPair } from '#main/features/corpus/index';
import type { Store } from '#main/store/store';

/** Enough for counts within a point or two, and few enough to try every step on at each click. */
const SAMPLE_SIZE = 4000;

/** Pairs from all over a corpus, as they are before normalisation. */
export async function samplePairs({ db }: Store, corpus: Corpus): Promise<StoredPair[]> {
  const { first } = pairIds(corpus.id);
  const length = Math.min(corpus.size, SAMPLE_SIZE);
  const ids = Array.from(
    { length },
    (_, index) => first + Math.floor((index * corpus.size) / length),
  );
  const { rows } = await sql<StoredPair>`
    SELECT id, coalesce(editedSource, source) AS source, coalesce(editedTarget, target) AS target
    FROM pairs WHERE id IN (SELECT value FROM json_each(${JSON.stringify(ids)})) ORDER BY id`.execute(
    db,
  );
  return rows;
}
