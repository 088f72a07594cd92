import { sql } from 'kysely';
import type { Corpus, TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import { getCorpus } from './catalogue';
import { pairIds } from './pair-ids';

export type NewCorpus = Pick<Corpus, 'name' | 'kind' | 'role' | 'language' | 'origins'>;

export interface NewPair extends TextPair {
  /** An index into the corpus's `origins`; 0 if left out. */
  origin?: number;
  line: number;
  /** JSON: what the plain text leaves out, such as inline tags. */
  extra?: string;
}

/**
 * Stores a corpus, a batch to a transaction. It stays hidden until the last batch is in; the
 * job's kind must name `discardUnfinishedCorpora` as its `tidy`.
 */
export async function createCorpus(
  { store, jobId }: Pick<JobContext, 'store' | 'jobId'>,
  corpus: NewCorpus,
  batches: AsyncIterable<NewPair[]> | Iterable<NewPair[]>,
): Promise<Corpus> {
  const { db } = store;
  const created = await db
    .insertInto('corpora')
    .values({
      ...corpus,
      origins: JSON.stringify(corpus.origins),
      pendingJob: jobId,
      createdAt: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!created) {
    throw new YantaError(
      'ALREADY_EXISTS',
      `A corpus named "${corpus.name}" already exists. Choose another name.`,
    );
  }
  let size = 0;
  for await (const batch of batches) {
    const rows = batch.map((pair) => [
      pair.source,
      pair.target,
      pair.origin ?? 0,
      pair.line,
      pair.extra,
    ]);
    await sql`
      INSERT INTO pairs (id, source, target, origin, line, extra)
      SELECT ${pairIds(created.id).first + size} + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
      FROM json_each(${JSON.stringify(rows)})`.execute(db);
    size += batch.length;
  }
  await db
    .updateTable('corpora')
    .set({ size, pendingJob: null })
    .where('id', '=', created.id)
    .execute();
  return getCorpus(store, corpus.name);
}

export async function discardUnfinishedCorpora({ db }: Store, jobId: number): Promise<void> {
  for (const { id } of await db
    .selectFrom('corpora')
    .select('id')
    .where('pendingJob', '=', jobId)
    .execute()) {
    const { first, end } = pairIds(id);
    await db.deleteFrom('pairs').where('id', '>=', first).where('id', '<', end).execute();
    await db.deleteFrom('corpora').where('id', '=', id).execute();
  }
}
