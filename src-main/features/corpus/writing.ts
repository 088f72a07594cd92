import { sql } from 'kysely';
import { setImmediate } from 'node:timers/promises';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { JobContext } from '#main/jobs/kind';
import type { Database, Store } from '#main/store/store';
import { getCorpusById, nameTaken } from './catalogue';
import { IndexBatch } from './index-batch';
import { pairIds } from './pair-ids';
import { addStates, BLOCK_SIZE, blocksOf } from './pair-states';
import { inTurn } from './transactions';
import { dropShard, indexNewPairs, SHARD_SIZE } from './word-index';

const BATCH_PAIRS = 2 * BLOCK_SIZE;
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

type Row = [source: string, target: string, origin: number, line: number, extra?: string];

/** All that one transaction needs, made ready while the last one runs. */
interface Batch {
  firstId: number;
  /** The UTF-8 of a JSON array of rows. */
  rows: Buffer;
  words: IndexBatch;
  origins: number[];
}

function toBatch(firstId: number, rows: Row[], words: IndexBatch): Batch {
  const json = JSON.stringify(rows);
  // With room for any text, it is encoded in one pass rather than measured first.
  const bytes = Buffer.allocUnsafe(3 * json.length);
  const origins = rows.map(([, , origin]) => origin);
  return { firstId, rows: bytes.subarray(0, bytes.write(json)), words, origins };
}

async function* prepareBatches(firstId: number, batches: Batches): AsyncGenerator<Batch> {
  let rows: Row[] = [];
  let words = new IndexBatch();
  let characters = 0;
  let id = firstId;
  for await (const pairs of batches) {
    for (const { source, target, origin = 0, line, extra } of pairs) {
      rows.push([source, target, origin, line, extra]);
      words.add(id++ % SHARD_SIZE, source, target);
      characters += source.length + target.length + (extra?.length ?? 0);
      if (id % PAIRS_BETWEEN_YIELDS === 0) await setImmediate();
      if (id % BATCH_PAIRS === 0 || characters > BATCH_CHARACTERS) {
        yield toBatch(id - rows.length, rows, words);
        [rows, words, characters] = [[], new IndexBatch(), 0];
      }
    }
  }
  if (rows.length > 0) yield toBatch(id - rows.length, rows, words);
}

function insertBatch(db: Database, { firstId, rows, words, origins }: Batch): Promise<void> {
  return db.transaction().execute(async (db) => {
    await sql`
      INSERT INTO pairs (id, source, target, origin, line, extra)
      SELECT ${firstId} + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
      FROM jsonb_each(CAST(${rows} AS TEXT))`.execute(db);
    await indexNewPairs(db, firstId, words);
    await addStates(db, firstId, origins);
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
  // A hidden corpus need not outlast a power cut, so only the commit after it waits for the disk.
  await sql`PRAGMA synchronous = NORMAL`.execute(db);
  try {
    for await (const batch of prepareBatches(pairIds(created.id).first, batches)) {
      await inserting;
      inserting = insertBatch(db, batch);
      inserting.catch(() => {});
      size += batch.origins.length;
    }
  } finally {
    await inserting.finally(() => sql`PRAGMA synchronous = FULL`.execute(db));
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
  const { end } = pairIds(corpusId);
  for (const { id } of (await blocksOf(db, corpusId).select('id').execute()).reverse()) {
    await inTurn(db, async (db) => {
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
      await inTurn(db, (db) => db.deleteFrom('changeBatches').where('id', '=', batch.id).execute());
    }
    await db.deleteFrom('corpora').where('id', '=', id).execute();
  }
}
