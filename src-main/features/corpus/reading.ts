import { sql, type RawBuilder } from 'kysely';
import type { Corpus, TextPair } from '#main/contract/corpus';
import type { Database, Store } from '#main/store/store';
import { pairIds } from './pair-ids';

const BATCH_SIZE = 5000;
const IS_KEPT = sql`coalesce(verdict = 'keep', droppedBy IS NULL)`;

export const TEXT_COLUMNS = {
  current: 'coalesce(currentSource, source), coalesce(currentTarget, target)',
  unnormalised: 'coalesce(editedSource, source), coalesce(editedTarget, target)',
};

/** A pair's present text, after any edits and normalisation. */
export interface StoredPair extends TextPair {
  id: number;
}

async function selectWhere<Row>(
  db: Database,
  columns: string,
  condition: RawBuilder<unknown>,
): Promise<Row[]> {
  // One JSON string crosses the binding several times faster than as many rows.
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(json_array(id, ${sql.raw(columns)})) AS json
    FROM pairs WHERE ${condition}`.execute(db);
  return JSON.parse(rows[0].json) as Row[];
}

/** The id and `columns` of the pairs named, in the order of their ids. */
export function selectPairs<Row extends [number, ...unknown[]]>(
  db: Database,
  columns: string,
  ids: number[],
): Promise<Row[]> {
  return selectWhere(db, columns, sql`id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`);
}

async function* scanPairs<Row>(
  db: Database,
  corpus: Corpus,
  which: 'kept' | 'all',
  columns: string,
): AsyncGenerator<Row[]> {
  const { first } = pairIds(corpus.id);
  const wanted = which === 'all' ? sql`1` : IS_KEPT;
  for (let start = first; start < first + corpus.size; start += BATCH_SIZE) {
    yield selectWhere<Row>(
      db,
      columns,
      sql`id >= ${start} AND id < ${start + BATCH_SIZE} AND ${wanted}`,
    );
  }
}

/** Streams a corpus in order: the pairs that are kept, or all of them. */
export async function* readPairs(
  { db }: Store,
  corpus: Corpus,
  which: 'kept' | 'all' = 'kept',
  text: keyof typeof TEXT_COLUMNS = 'current',
): AsyncGenerator<StoredPair[]> {
  type Row = [number, string, string];
  for await (const rows of scanPairs<Row>(db, corpus, which, TEXT_COLUMNS[text])) {
    yield rows.map(([id, source, target]) => ({ id, source, target }));
  }
}

/** A pair's id and present text, then each side as it was before normalising or editing, if it was. */
export type PairForms = [number, string, string, string | null, string | null];

function earlierForm(imported: string, edited: string, current: string): string {
  const beforeNormalising = `nullif(${edited}, coalesce(${current}, ${imported}))`;
  return `coalesce(${beforeNormalising}, iif(${current} IS NULL, NULL, ${imported}))`;
}

export function readPairForms({ db }: Store, corpus: Corpus): AsyncGenerator<PairForms[]> {
  const columns = [
    TEXT_COLUMNS.current,
    earlierForm('source', 'editedSource', 'currentSource'),
    earlierForm('target', 'editedTarget', 'currentTarget'),
  ];
  return scanPairs(db, corpus, 'kept', columns.join(', '));
}

/** By id, the targets of those of these pairs that exist: before normalising, and as they are. */
export async function readTargets(
  { db }: Store,
  ids: number[],
): Promise<Map<number, [unnormalised: string, current: string]>> {
  const columns = 'coalesce(editedTarget, target), coalesce(currentTarget, target)';
  const rows = await selectPairs<[number, string, string]>(db, columns, ids);
  return new Map(rows.map(([id, ...forms]) => [id, forms]));
}

/** Some pairs before normalisation, with where they came from, and their tags if these still fit. */
export async function readPairsToCopy(
  { db }: Store,
  ids: number[],
): Promise<(StoredPair & { origin: number; line: number; extra?: string })[]> {
  type Row = [number, string, string, number, number, string | null];
  const extra = 'iif(coalesce(editedSource, editedTarget) IS NULL, extra, NULL)';
  const rows = await selectPairs<Row>(
    db,
    `${TEXT_COLUMNS.unnormalised}, origin, line, ${extra}`,
    ids,
  );
  return rows.map(([id, source, target, origin, line, extra]) => {
    return { id, source, target, origin, line, extra: extra ?? undefined };
  });
}
