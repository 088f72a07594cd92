/**
 * Every change to a corpus's pairs goes through here. A change is a list of batches, each holding
 * the values that are not in `pairs` at present: the old ones while it is done, the new ones while
 * it is undone. A corpus takes one change at a time, so its history is a straight line.
 */
import type { Selectable } from 'kysely';
import type { Change, Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { JobContext } from '#main/jobs/kind';
import type { Database, Store } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';
import { exchangeRows, type ChangeableColumn, type PairPatch, type PatchRow } from './patching';
import { exchangeSettings } from './settings';
import { atomically, inTurn } from './transactions';

/** Pairs to a transaction: few enough that another writer hardly waits. */
export const CHANGE_BATCH_SIZE = 4096;

export interface NewChange<Column extends ChangeableColumn> {
  corpus: Corpus;
  /** What the user did, to follow "Undo": "Clean", "Reject 3 pairs". */
  label: string;
  columns: Column[];
  /** Stored and undone with the pairs. `value` is turned into JSON after the last batch. */
  settings?: { feature: string; value: unknown };
}

type ChangeRow = Selectable<Tables['changes']>;
type Writer = Pick<JobContext, 'store' | 'jobId'>;

function toChange({ id, corpusId, label, size, state, createdAt }: ChangeRow): Change {
  return { id, corpusId, label, size, undone: state === 'undone', createdAt };
}

export async function refuseIfChanging(db: Database, corpusId: number): Promise<void> {
  const running = await db
    .selectFrom('changes')
    .select('label')
    .where('corpusId', '=', corpusId)
    .where('pendingJob', 'is not', null)
    .executeTakeFirst();
  if (!running) return;
  throw new YantaError(
    'BUSY',
    `"${running.label}" is still changing this corpus. Try again when it has finished.`,
  );
}

/** A held-out set may be normalised like the text a model learns from, but not otherwise changed. */
function refuseIfFrozen({ name, role }: Corpus, columns: ChangeableColumn[]): void {
  if (role === 'train' || columns.every((column) => column.startsWith('current'))) return;
  throw new YantaError(
    'INVALID_INPUT',
    `"${name}" is a ${role} set, frozen so that scores on it stay comparable. To change it, make it a training corpus first.`,
  );
}

/** Makes a change. Without a job to roll it back, pass a transaction. */
export async function writeChange<Column extends ChangeableColumn>(
  db: Database,
  pendingJob: number | null,
  { corpus, label, columns, settings }: NewChange<Column>,
  batches: AsyncIterable<PairPatch<Column>[]> | Iterable<PairPatch<Column>[]>,
): Promise<Change> {
  refuseIfFrozen(corpus, columns);
  const change = await atomically(db, async (db) => {
    await refuseIfChanging(db, corpus.id);
    const row = { corpusId: corpus.id, label, pendingJob, createdAt: Date.now() };
    return db
      .insertInto('changes')
      .values({ ...row, state: 'new', columns: JSON.stringify(columns) })
      .returningAll()
      .executeTakeFirstOrThrow();
  });
  for await (const patches of batches) {
    for (let start = 0; start < patches.length; start += CHANGE_BATCH_SIZE) {
      const rows = patches
        .slice(start, start + CHANGE_BATCH_SIZE)
        .map((patch): PatchRow => [patch.id, ...columns.map((column) => patch[column])]);
      await inTurn(db, async (db) => {
        const replaced = await exchangeRows(db, columns, rows);
        if (replaced.length === 0) return;
        change.size += replaced.length;
        await db
          .insertInto('changeBatches')
          .values({ changeId: change.id, applied: 1, otherRows: JSON.stringify(replaced) })
          .execute();
      });
    }
  }
  await atomically(db, (db) => commitChange(db, change, settings));
  return toChange(change);
}

async function commitChange(
  db: Database,
  { id, corpusId, size }: ChangeRow,
  settings: NewChange<never>['settings'],
): Promise<void> {
  const feature = settings?.feature ?? null;
  const value = JSON.stringify(settings?.value) ?? null;
  const otherSettings = feature && (await exchangeSettings(db, corpusId, feature, value));
  if (size === 0 && otherSettings === value) {
    await db.deleteFrom('changes').where('id', '=', id).execute();
    return;
  }
  await db
    .deleteFrom('changes')
    .where('corpusId', '=', corpusId)
    .where('state', '=', 'undone')
    .execute();
  await db
    .updateTable('changes')
    .set({ state: 'done', pendingJob: null, size, feature, otherSettings })
    .where('id', '=', id)
    .execute();
}

/**
 * Changes any number of pairs as one step of history, in short transactions. Patches that alter
 * nothing are left out. The job's kind must name `rollBackChanges` as its `tidy`.
 */
export function changePairs<Column extends ChangeableColumn>(
  { store, jobId }: Writer,
  change: NewChange<Column>,
  batches: AsyncIterable<PairPatch<Column>[]> | Iterable<PairPatch<Column>[]>,
): Promise<Change> {
  return writeChange(store.db, jobId, change, batches);
}

/** Changes a few thousand pairs at most, in one transaction and without a job. */
export function changePairsNow<Column extends ChangeableColumn>(
  { db }: Store,
  change: NewChange<Column>,
  patches: PairPatch<Column>[],
): Promise<Change> {
  return atomically(db, (db) => writeChange(db, null, change, [patches]));
}

/** Applies all of a change's batches, or takes them all back. It may be run again if cut short. */
async function setApplied(
  db: Database,
  change: ChangeRow,
  applied: boolean,
  onProgress?: (fraction: number) => void,
): Promise<void> {
  const columns = JSON.parse(change.columns) as ChangeableColumn[];
  const batches = await db
    .selectFrom('changeBatches')
    .select('id')
    .where('changeId', '=', change.id)
    .where('applied', '!=', Number(applied))
    .orderBy('id', applied ? 'asc' : 'desc')
    .execute();
  for (const [index, { id }] of batches.entries()) {
    await inTurn(db, async (db) => {
      // Two processes may be recovering the same job.
      const batch = await db
        .selectFrom('changeBatches')
        .where('applied', '!=', Number(applied))
        .where('id', '=', id)
        .select('otherRows')
        .executeTakeFirst();
      if (!batch) return;
      const replaced = await exchangeRows(db, columns, JSON.parse(batch.otherRows) as PatchRow[]);
      await db
        .updateTable('changeBatches')
        .set({ applied: Number(applied), otherRows: JSON.stringify(replaced) })
        .where('id', '=', id)
        .execute();
    });
    onProgress?.((index + 1) / batches.length);
  }
}

/** Puts back whatever a job had changed, undone or redone when it stopped. */
export async function rollBackChanges({ db }: Store, jobId: number): Promise<void> {
  const changes = await db
    .selectFrom('changes')
    .selectAll()
    .where('pendingJob', '=', jobId)
    .execute();
  for (const change of changes) {
    await setApplied(db, change, change.state === 'done');
    const ending =
      change.state === 'new'
        ? db.deleteFrom('changes').where('id', '=', change.id)
        : db.updateTable('changes').set({ pendingJob: null }).where('id', '=', change.id);
    await ending.execute();
  }
}

/** The finished changes of one corpus or of all, newest first. */
export async function listChanges({ db }: Store, corpus?: Corpus): Promise<Change[]> {
  const all = db
    .selectFrom('changes')
    .selectAll()
    .where('state', '!=', 'new')
    .orderBy('id', 'desc');
  const rows = await (corpus ? all.where('corpusId', '=', corpus.id) : all).execute();
  return rows.map(toChange);
}

/** Undoes a corpus's last change, or redoes its first undone one. Without a job, pass a transaction. */
export async function reverseChange(
  db: Database,
  pendingJob: number | null,
  corpus: Corpus,
  { id, undone }: Change,
  onProgress?: (fraction: number) => void,
): Promise<Change> {
  const change = await atomically(db, async (db) => {
    await refuseIfChanging(db, corpus.id);
    const next = await db
      .selectFrom('changes')
      .selectAll()
      .where('corpusId', '=', corpus.id)
      .where('state', '=', undone ? 'undone' : 'done')
      .orderBy('id', undone ? 'asc' : 'desc')
      .limit(1)
      .executeTakeFirst();
    if (next?.id !== id) {
      throw new YantaError('BUSY', `"${corpus.name}" has changed in the meantime. Try again.`);
    }
    refuseIfFrozen(corpus, JSON.parse(next.columns) as ChangeableColumn[]);
    await db.updateTable('changes').set({ pendingJob }).where('id', '=', id).execute();
    return next;
  });
  await setApplied(db, change, undone, onProgress);
  const state = undone ? 'done' : 'undone';
  await atomically(db, async (db) => {
    const otherSettings =
      change.feature &&
      (await exchangeSettings(db, corpus.id, change.feature, change.otherSettings));
    await db
      .updateTable('changes')
      .set({ state, pendingJob: null, otherSettings })
      .where('id', '=', id)
      .execute();
  });
  return toChange({ ...change, state });
}
