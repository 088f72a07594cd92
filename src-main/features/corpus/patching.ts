import { sql } from 'kysely';
import type { Database } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';
import { refreshStates } from './pair-states';
import { readIndexEntries, reindex } from './word-index';

export type ChangeableColumn =
  'editedSource' | 'editedTarget' | 'currentSource' | 'currentTarget' | 'droppedBy' | 'verdict';

/** New values for a pair. Text equal to what was imported is stored as null. */
export type PairPatch<Column extends ChangeableColumn> = Pick<Tables['pairs'], 'id' | Column>;

/** A pair's id, then one value for each column of a change. */
export type PatchRow = [number, ...(string | null)[]];

function newValue(column: ChangeableColumn, index: number): string {
  const value = `patch.value ->> ${index + 1}`;
  if (column.endsWith('Source')) return `nullif(${value}, source)`;
  return column.endsWith('Target') ? `nullif(${value}, target)` : value;
}

/**
 * Writes rows to `pairs`, and returns what stood in those that it altered. Writing that back
 * undoes it, so this one operation does, undoes and redoes. It keeps the word index and
 * the pairs' states in step, so call it inside a transaction.
 */
export async function exchangeRows(
  db: Database,
  columns: ChangeableColumn[],
  rows: PatchRow[],
): Promise<PatchRow[]> {
  const names = sql.raw(columns.join(', '));
  const values = sql.raw(columns.map(newValue).join(', '));
  const found = await sql<{ json: string }>`
    SELECT json_group_array(json_array(pairs.id, ${names})) AS json
    FROM jsonb_each(${JSON.stringify(rows)}) AS patch CROSS JOIN pairs ON pairs.id = patch.value ->> 0
    WHERE (${names}) IS NOT (${values})`.execute(db);
  const replaced = JSON.parse(found.rows[0].json) as PatchRow[];
  if (replaced.length === 0) return replaced;
  const ids = new Set(replaced.map(([id]) => id));
  const changesText = columns.some((column) => column.startsWith('current'));
  const indexed = changesText ? await readIndexEntries(db, [...ids]) : [];
  await sql`
    UPDATE pairs SET (${names}) = (${values})
    FROM jsonb_each(${JSON.stringify(rows.filter(([id]) => ids.has(id)))}) AS patch
    WHERE pairs.id = patch.value ->> 0`.execute(db);
  if (changesText) await reindex(db, indexed, await readIndexEntries(db, [...ids]));
  if (columns.some((column) => !column.startsWith('current'))) await refreshStates(db, [...ids]);
  return replaced;
}
