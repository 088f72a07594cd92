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
import { byStretch, corpusIdOf, pairIds, positionOf } from './pair-ids';
import { selectPairs, TEXT_COLUMNS } from './reading';

export const SHARD_SIZE = 65_536;

/** A pair's id and the folded words of its sides. */
export type IndexEntry = [number, string, string];

export function indexEntry(id: number, source: string, target: string): IndexEntry {
  return [id, foldWords(source), foldWords(target)];
}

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

async function write(db: Database, entries: IndexEntry[], command: 'delete' | null): Promise<void> {
  for (const [firstId, rows] of byStretch(entries, SHARD_SIZE)) {
    const table = shardTable(firstId);
    await sql`
      INSERT INTO ${table} (${table}, rowid, source, target)
      SELECT ${command}, (value ->> 0) - ${firstId}, value ->> 1, value ->> 2
      FROM jsonb_each(${JSON.stringify(rows)})`.execute(db);
  }
}

/** Indexes pairs that were added at the end of their corpus. */
export async function indexNewPairs(db: Database, entries: IndexEntry[]): Promise<void> {
  for (const [id] of entries) if (id % SHARD_SIZE === 0) await createShard(db, id);
  await write(db, entries, null);
}

export async function readIndexEntries(db: Database, ids: number[]): Promise<IndexEntry[]> {
  const rows = await selectPairs<IndexEntry>(db, TEXT_COLUMNS.current, ids);
  return rows.map((row) => indexEntry(...row));
}

/** Takes the entries of the same pairs from before and after a change. */
export async function reindex(db: Database, old: IndexEntry[], now: IndexEntry[]): Promise<void> {
  const differs = (_: IndexEntry, index: number): boolean =>
    old[index][1] !== now[index][1] || old[index][2] !== now[index][2];
  await write(db, old.filter(differs), 'delete');
  await write(db, now.filter(differs), null);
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
