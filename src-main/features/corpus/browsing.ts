import { randomUUID } from 'node:crypto';
import type { Corpus, PairFilter, PairPage, PairRow, Verdict } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { findMatches } from '#main/language/search';
import type { Store } from '#main/store/store';
import { pairIds } from './pair-ids';
import { PairList } from './pair-list';
import { IS_EDITED, statusOf } from './pair-states';
import { selectPairs } from './reading';

/** How long a request searches before it answers with what it has. */
const SEARCH_SLICE_MS = 30;
const KEPT_SNAPSHOTS = 6;

/** Each open project's latest lists, the one used longest ago first. */
const snapshots = new WeakMap<Store, Map<string, PairList>>();

function remember(store: Store, snapshot: string, list: PairList): void {
  const lists = snapshots.get(store) ?? new Map<string, PairList>();
  snapshots.set(store, lists);
  lists.delete(snapshot);
  lists.set(snapshot, list);
  for (const old of [...lists.keys()].slice(0, -KEPT_SNAPSHOTS)) lists.delete(old);
}

function recall(store: Store, corpus: Corpus, snapshot = ''): PairList | undefined {
  const list = snapshots.get(store)?.get(snapshot);
  return list?.corpus.id === corpus.id ? list : undefined;
}

type Text = string | null;
type Row = [number, string, string, Text, Text, number, number, Text, Verdict | null, 0 | 1];
const ROW_COLUMNS = `source, target, currentSource, currentTarget, origin, line, droppedBy, verdict, ${IS_EDITED}`;

function toPairRow({ corpus, phrases, scores }: PairList, row: Row): PairRow {
  const [id, source, target, currentSource, currentTarget, origin, line, rule, verdict, edited] =
    row;
  const position = id - pairIds(corpus.id).first;
  const text = { source: currentSource ?? source, target: currentTarget ?? target };
  return {
    position,
    ...text,
    original: (currentSource ?? currentTarget) === null ? null : { source, target },
    edited: edited === 1,
    origin: corpus.origins.at(origin) ?? '',
    line,
    status: statusOf(rule, verdict),
    rule,
    verdict,
    score: scores?.[position] ?? null,
    marks: { source: findMatches(text.source, phrases), target: findMatches(text.target, phrases) },
  };
}

/** Some rows of a list, with their present text and verdicts. */
export async function readRows(
  { db }: Store,
  list: PairList,
  offset: number,
  limit: number,
): Promise<PairRow[]> {
  const { first } = pairIds(list.corpus.id);
  const ids = Array.from(list.positions.subarray(offset, offset + limit), (at) => first + at);
  const rows = await selectPairs<Row>(db, ROW_COLUMNS, ids);
  const places = new Map(ids.map((id, place) => [id, place]));
  const placeOf = ([id]: Row): number => places.get(id) ?? 0;
  return rows.sort((a, b) => placeOf(a) - placeOf(b)).map((row) => toPairRow(list, row));
}

/**
 * A page of the pairs that a filter admits. The list is kept as a snapshot, so that any page of it
 * is as quick as the first, and rows do not slip away under a user who is rejecting them.
 */
export async function readPage(
  store: Store,
  corpus: Corpus,
  request: { filter: PairFilter; snapshot?: string; offset: number; limit: number },
): Promise<PairPage> {
  const deadline = performance.now() + SEARCH_SLICE_MS;
  const known = recall(store, corpus, request.snapshot);
  const list = known ?? (await PairList.open(store.db, corpus, request.filter));
  const snapshot = (known && request.snapshot) ?? randomUUID();
  remember(store, snapshot, list);
  await list.search(deadline);
  const { complete, positions } = list;
  const rows = await readRows(store, list, request.offset, request.limit);
  return { snapshot, total: positions.length, complete, rows };
}

/** The positions of the pairs in some runs of a snapshot's rows. */
export function positionsInSnapshot(
  store: Store,
  corpus: Corpus,
  snapshot: string,
  runs: [number, number][],
): Uint32Array {
  const list = recall(store, corpus, snapshot);
  if (!list?.complete) {
    throw new YantaError(
      'BUSY',
      'The list has changed since it was shown. Select the pairs again.',
    );
  }
  const parts: Uint32Array[] = [];
  let reached = 0;
  for (const [start, end] of runs.toSorted(([a], [b]) => a - b)) {
    parts.push(list.positions.subarray(Math.max(start, reached), end));
    reached = Math.max(reached, end);
  }
  const positions = new Uint32Array(parts.reduce((sum, { length }) => sum + length, 0));
  let filled = 0;
  for (const part of parts) {
    positions.set(part, filled);
    filled += part.length;
  }
  return positions;
}
