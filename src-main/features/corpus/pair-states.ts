/**
 * A filter cannot visit two million rows in the time a user waits, so what it asks about is kept
 * a second time, as columns: for each block of pairs, its few distinct states and a code per pair.
 */
import type { SelectQueryBuilder } from 'kysely';
import type { PairStatus, Verdict, VerdictFilter } from '#main/contract/corpus';
import type { Database } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';
import { byStretch, pairIds, positionOf } from './pair-ids';
import { selectPairs } from './reading';

export const BLOCK_SIZE = 4096;
export const IS_EDITED = 'editedSource IS NOT NULL OR editedTarget IS NOT NULL';

export type PairState = [
  origin: number,
  rule: string | null,
  verdict: Verdict | null,
  edited: 0 | 1,
];
type CountedState = [state: PairState, count: number];

export interface StateBlock {
  /** The position of its first pair. */
  start: number;
  states: PairState[];
  /** For each pair, an index into `states`. */
  codes: Uint16Array;
}

export function statusOf(rule: string | null, verdict: Verdict | null): PairStatus {
  if (verdict === null) return rule === null ? 'kept' : 'dropped';
  return ({ keep: 'kept', reject: 'rejected', 'held-out': 'held-out' } as const)[verdict];
}

export function hasVerdict([, rule, verdict, edited]: PairState, wanted: VerdictFilter): boolean {
  if (wanted === 'edited') return edited === 1;
  if (wanted === 'overruled') return verdict === 'keep' && rule !== null;
  return statusOf(rule, verdict) === wanted;
}

function decodeBlock(row: { id: number; states: string; codes: Uint8Array }): StateBlock {
  const counted = JSON.parse(row.states) as CountedState[];
  const codes = new Uint16Array(counted.reduce((sum, [, count]) => sum + count, 0));
  new Uint8Array(codes.buffer).set(row.codes);
  return { start: positionOf(row.id), states: counted.map(([state]) => state), codes };
}

/** Takes each pair's state as JSON. */
function encodeBlock(pairs: string[]): { states: string; codes: Uint8Array } {
  const known = new Map<string, { code: number; count: number }>();
  const codes = new Uint16Array(pairs.length);
  pairs.forEach((state, index) => {
    let entry = known.get(state);
    if (!entry) known.set(state, (entry = { code: known.size, count: 0 }));
    entry.count++;
    codes[index] = entry.code;
  });
  return {
    states: `[${Array.from(known, ([state, { count }]) => `[${state},${count}]`).join()}]`,
    codes: known.size === 1 ? Buffer.alloc(0) : Buffer.from(codes.buffer),
  };
}

/** Takes pairs' ids with their states as JSON. New pairs must follow the last without a gap. */
async function setStates(db: Database, pairs: [number, string][]): Promise<void> {
  for (const [id, changed] of byStretch(pairs, BLOCK_SIZE)) {
    const stored = db.selectFrom('pairBlocks').selectAll().where('id', '=', id);
    const row = changed.length < BLOCK_SIZE ? await stored.executeTakeFirst() : undefined;
    const block = row && decodeBlock(row);
    const known = block?.states.map((state) => JSON.stringify(state)) ?? [];
    const states = Array.from(block?.codes ?? [], (code) => known[code]);
    for (const [pairId, state] of changed) states[pairId - id] = state;
    await db
      .replaceInto('pairBlocks')
      .values({ id, ...encodeBlock(states) })
      .execute();
  }
}

/** Records pairs that were added at the end of their corpus, from `firstId` on. */
export function addStates(db: Database, firstId: number, origins: number[]): Promise<void> {
  const states: string[] = [];
  const stateOf = (origin: number): string =>
    (states[origin] ??= JSON.stringify([origin, null, null, 0] satisfies PairState));
  return setStates(
    db,
    origins.map((origin, index) => [firstId + index, stateOf(origin)]),
  );
}

/** Brings the states of these pairs into line with the `pairs` table. */
export async function refreshStates(db: Database, ids: number[]): Promise<void> {
  const state = `json_array(origin, droppedBy, verdict, ${IS_EDITED}) || ''`;
  await setStates(db, await selectPairs<[number, string]>(db, state, ids));
}

export function blocksOf(
  db: Database,
  corpusId: number,
): SelectQueryBuilder<Tables, 'pairBlocks', object> {
  const { first, end } = pairIds(corpusId);
  return db.selectFrom('pairBlocks').where('id', '>=', first).where('id', '<', end).orderBy('id');
}

export async function readStateBlocks(db: Database, corpusId: number): Promise<StateBlock[]> {
  return (await blocksOf(db, corpusId).selectAll().execute()).map(decodeBlock);
}

/** The states of a corpus's pairs with their counts. A state may come more than once. */
export async function countStates(db: Database, corpusId: number): Promise<CountedState[]> {
  const rows = await blocksOf(db, corpusId).select('states').execute();
  return rows.flatMap((row) => JSON.parse(row.states) as CountedState[]);
}
