import { sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { JobContext } from '#main/jobs/kind';
import type { Database, Store } from '#main/store/store';
import { getCorpusById, nameTaken } from './catalogue';
import { pairIds } from './pair-ids';
import { addStates, BLOCK_SIZE } from './pair-states';
import { dropShard, indexEntry, indexNewPairs, SHARD_SIZE, type IndexEntry } from './word-index';

/** A batch of very long lines is cut short, to bound memory and the time the lock is held. */
const BATCH_CHARACTERS = 2_000_000;
/** SQLite works on another thread, but each of its steps starts from this one's event loop. */
const PAIRS_BETWEEN_YIELDS = 64;

export type NewCorpus = Pick<Corpus, 'name' | 'kind' | 'role' | 'language' | 'origins'>;

export interface NewPair extends TextPair {
  /** An index into the corpus's `origins`; 0 if left out. */
  origin?: number;
  line: number;
  /** JSON: what the plain text leaves out, such as inline tags. */
  extra?: string;
}

type Writer = Pick<JobContext, 'store' | 'jobId'>;
type Batches = AsyncIterable<NewPair[]> | Iterable<NewPair[]>;

interface Batch {
  rows: [source: string, target: string, origin: number, line: number, extra?: string][];
  entries: IndexEntry[];
  characters: number;
}

/** Cuts pairs into batches of one transaction each, and folds their words for the index. */
async function* prepareBatches(firstId: number, batches: Batches): AsyncGenerator<Batch> {
  let batch: Batch = { rows: [], entries: [], characters: 0 };
  let id = firstId;
  for await (const pairs of batches) {
    for (const { source, target, origin = 0, line, extra } of pairs) {
      batch.rows.push([source, target, origin, line, extra]);
      batch.entries.push(indexEntry(id++, source, target));
      batch.characters += source.length + target.length + (extra?.length ?? 0);
      if (id % PAIRS_BETWEEN_YIELDS === 0) await setImmediate();
      if (id % BLOCK_SIZE === 0 || batch.characters > BATCH_CHARACTERS) {
        yield batch;
        batch = { rows: [], entries: [], characters: 0 };
      }
    }
  }
  if (batch.rows.length > 0) yield batch;
}

function insertBatch(db: Database, { rows, entries }: Batch): Promise<void> {
  const [[firstId]] = entries;
  const json = JSON.stringify(rows);
  return db.transaction().execute(async (db) => {
    await sql`
      INSERT INTO pairs (id, source, target, origin, line, extra)
      SELECT ${firstId} + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
      FROM jsonb_each(${json})`.execute(db);
    await indexNewPairs(db, entries);
    await addStates(
      db,
      firstId,
      rows.map(([, , origin]) => origin),
    );
  });
}

/** Stores a corpus that stays hidden until `publishCorpora`, and returns its id. */
export async function stageCorpus(
  { store: { db }, jobId }: Writer,
  corpus: NewCorpus,
  batches: Batches,
): Promise<number> {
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
  if (!created) throw nameTaken(corpus.name);
  let size = 0;
  // One batch is inserted while the next is read. Its failure is met at the next await.
  let inserting = Promise.resolve();
  try {
    for await (const batch of prepareBatches(pairIds(created.id).first, batches)) {
      await inserting;
      inserting = insertBatch(db, batch);
      inserting.catch(() => {});
      size += batch.rows.length;
    }
  } finally {
    await inserting;
  }
  // Origins are stored again, since a reader may have found more of them on its way.
  await db
    .updateTable('corpora')
    .set({ size, origins: JSON.stringify(corpus.origins) })
    .where('id', '=', created.id)
    .execute();
  return created.id;
}

/** Shows staged corpora, all at once. */
export async function publishCorpora(store: Store, ids: number[]): Promise<Corpus[]> {
  await store.db.updateTable('corpora').set({ pendingJob: null }).where('id', 'in', ids).execute();
  return Promise.all(ids.map((id) => getCorpusById(store, id)));
}

/**
 * Stores a corpus, a batch to a transaction. It stays hidden until the last batch is in; the
 * job's kind must name `discardUnfinishedCorpora` as its `tidy`.
 */
export async function createCorpus(
  writer: Writer,
  corpus: NewCorpus,
  batches: Batches,
): Promise<Corpus> {
  const [created] = await publishCorpora(writer.store, [
    await stageCorpus(writer, corpus, batches),
  ]);
  return created;
}

/** Deletes from the end, a block at a time, so that it can be cut short and taken up again. */
async function deletePairs(db: Database, corpusId: number): Promise<void> {
  const { first, end } = pairIds(corpusId);
  const blocks = await db
    .selectFrom('pairBlocks')
    .select('id')
    .where('id', '>=', first)
    .where('id', '<', end)
    .orderBy('id', 'desc')
    .execute();
  for (const { id } of blocks) {
    await db.transaction().execute(async (db) => {
      await db.deleteFrom('pairs').where('id', '>=', id).where('id', '<', end).execute();
      await db.deleteFrom('pairBlocks').where('id', '=', id).execute();
      if (id % SHARD_SIZE === 0) await dropShard(db, id);
    });
  }
}

/** Deletes the corpora that a job keeps hidden, in short transactions. */
export async function discardUnfinishedCorpora({ db }: Store, jobId: number): Promise<void> {
  const hidden = await db
    .selectFrom('corpora')
    .select('id')
    .where('pendingJob', '=', jobId)
    .execute();
  for (const { id } of hidden) {
    await deletePairs(db, id);
    const history = await db
      .selectFrom('changeBatches')
      .innerJoin('changes', 'changes.id', 'changeId')
      .select('changeBatches.id')
      .where('corpusId', '=', id)
      .execute();
    for (const batch of history) {
      await db.deleteFrom('changeBatches').where('id', '=', batch.id).execute();
    }
    await db.deleteFrom('corpora').where('id', '=', id).execute();
  }
}
