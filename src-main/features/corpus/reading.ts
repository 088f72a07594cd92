import { sql } from 'kysely';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { Store } from '#main/store/store';
import { pairIds } from './pair-ids';

const BATCH_SIZE = 5000;

/** A pair's present text, after any edits and normalisation. */
export interface StoredPair extends TextPair {
  id: number;
}

const TEXT_COLUMNS = {
  current: 'coalesce(currentSource, source), coalesce(currentTarget, target)',
  unnormalised: 'coalesce(editedSource, source), coalesce(editedTarget, target)',
};

/** Streams a corpus in order: the pairs that are kept, or all of them. */
export async function* readPairs(
  { db }: Store,
  corpus: Corpus,
  which: 'kept' | 'all' = 'kept',
  text: keyof typeof TEXT_COLUMNS = 'current',
): AsyncGenerator<StoredPair[]> {
  const { first } = pairIds(corpus.id);
  const wanted = which === 'all' ? sql`1` : sql`coalesce(verdict = 'keep', droppedBy IS NULL)`;
  for (let start = first; start < first + corpus.size; start += BATCH_SIZE) {
    // One JSON string crosses the binding several times faster than as many rows.
    const { rows } = await sql<{ json: string }>`
      SELECT json_group_array(json_array(id, ${sql.raw(TEXT_COLUMNS[text])})) AS json
      FROM pairs WHERE id >= ${start} AND id < ${start + BATCH_SIZE} AND ${wanted}`.execute(db);
    const batch = JSON.parse(rows[0].json) as [number, string, string][];
    yield batch.map(([id, source, target]) => ({ id, source, target }));
  }
}
