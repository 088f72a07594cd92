/**
 * The full-text index: FTS5 tables that hold no text, only folded words. FTS5 gathers every match
 * of an unfinished word before it returns the first, so a corpus has a table for each shard of its
 * pairs. That bounds the work of one query, and of dropping a table.
 */
import { sql, type RawBuilder } from 'kysely';
import type { PairFilter } from '#main/contract/corpus';
import { foldWords } from '#main/language/fold';
import type { Phrase } from '#main/language/search';
import type { Database } from '#main/store/store';
import { IndexBatch } from './index-batch';
import { byStretch, corpusIdOf, pairIds, positionOf } from './pair-ids';
import { selectPairs, TEXT_COLUMNS } from './reading';

export const SHARD_SIZE = 65_536;

/** A pair's id and its present text. */
type IndexEntry = [number, string, string];

function shardTable(firstId: number): RawBuilder<unknown> {
  return sql.id(`words_${corpusIdOf(firstId)}_${positionOf(firstId) / SHARD_SIZE}`);
}

async function createShard(db: Database, firstId: number): Promise<void> {
  const table = shardTable(firstId);
  // Folding has already found the words; the ascii tokenizer only splits them at the spaces.
  await sql`CREATE VIRTUAL TABLE ${table}
    USING fts5(source, target, content = '', columnsize = 0, tokenize = 'ascii')`.execute(db);
  // With room for a whole batch in memory, an import writes too few segments to need merging.
  await sql`INSERT INTO ${table} (${table}, rank)
    VALUES ('hashsize', 16777216), ('automerge', 0), ('crisismerge', 32)`.execute(db);
}

async function write(
  db: Database,
  shardId: number,
  batch: IndexBatch,
  command: 'delete' | null,
): Promise<void> {
  const table = shardTable(shardId);
  await sql`
    INSERT INTO ${table} (${table}, rowid, source, target)
    SELECT ${command}, value ->> 0, value ->> 1, value ->> 2
    FROM jsonb_each(CAST(${batch.finish()} AS TEXT))`.execute(db);
}

/** Indexes pairs that were added to one shard from `firstId` on, numbered within that shard. */
export async function indexNewPairs(
  db: Database,
  firstId: number,
  batch: IndexBatch,
): Promise<void> {
  const offset = firstId % SHARD_SIZE;
  if (offset === 0) await createShard(db, firstId);
  await write(db, firstId - offset, batch, null);
}

export function readIndexEntries(db: Database, ids: number[]): Promise<IndexEntry[]> {
  return selectPairs(db, TEXT_COLUMNS.current, ids);
}

/** Takes the entries of the same pairs from before and after a change. */
export async function reindex(db: Database, old: IndexEntry[], now: IndexEntry[]): Promise<void> {
  const same = (a: string, b: string): boolean => a === b || foldWords(a) === foldWords(b);
  const differs = old.map(
    ([, source, target], at) => !same(source, now[at][1]) || !same(target, now[at][2]),
  );
  for (const entries of [old, now]) {
    const changed = entries.filter((_, at) => differs[at]);
    for (const [shardId, rows] of byStretch(changed, SHARD_SIZE)) {
      const batch = new IndexBatch();
      for (const [id, source, target] of rows) batch.add(id - shardId, source, target);
      await write(db, shardId, batch, entries === old ? 'delete' : null);
    }
  }
}

export async function dropShard(db: Database, firstId: number): Promise<void> {
  await sql`DROP TABLE IF EXISTS ${shardTable(firstId)}`.execute(db);
}

/** The matches in the shard that starts at position `start`, counted from there, in order. */
export async function searchShard(
  db: Database,
  corpusId: number,
  start: number,
  phrases: Phrase[],
  side: PairFilter['side'],
): Promise<number[]> {
  // Folded words hold no quotation marks, so nothing in them can be read as an operator.
  const all = phrases
    .map(({ words, prefix }) => `"${words.join(' ')}"${prefix ? '*' : ''}`)
    .join(' ');
  const table = shardTable(pairIds(corpusId).first + start);
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(rowid) AS json FROM ${table}
    WHERE ${table} MATCH ${side ? `${side}: (${all})` : all}`.execute(db);
  return JSON.parse(rows[0].json) as number[];
}
