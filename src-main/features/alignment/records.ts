import type { Alignment, DocumentPairSummary } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import type { Tally } from '#main/contract/links';
import type { Store } from '#main/store/store';

export type PairDescription = Pick<DocumentPairSummary, 'names' | 'sentences' | 'confidence'>;

export function alignmentRemoved(): YantaError {
  return new YantaError('NOT_FOUND', 'That alignment has been removed.');
}

export function alignmentNameTaken(name: string): YantaError {
  return new YantaError(
    'ALREADY_EXISTS',
    `An alignment named "${name}" already exists. Choose another name.`,
  );
}

/** Newest first. */
export async function listAlignments({ db }: Store): Promise<Alignment[]> {
  const rows = await db
    .selectFrom('alignments')
    .select(['id', 'name', 'leftOver', 'notes', 'rounds', 'createdAt'])
    .where('pendingJob', 'is', null)
    .orderBy('id', 'desc')
    .execute();
  const allPairs = await db.selectFrom('documentPairs').selectAll().orderBy('id').execute();
  const corpora = await db
    .selectFrom('alignedCorpora')
    .innerJoin('corpora', 'corpora.id', 'corpusId')
    .select(['alignmentId', 'id', 'name'])
    .where('pendingJob', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map((row) => {
    const pairs = allPairs
      .filter(({ alignmentId }) => alignmentId === row.id)
      .map(({ id, description, tally }) => ({
        id,
        ...(JSON.parse(description) as PairDescription),
        ...(JSON.parse(tally) as Tally),
      }));
    const total = (count: keyof Tally): number => pairs.reduce((sum, pair) => sum + pair[count], 0);
    return {
      ...row,
      pairs,
      accepted: total('accepted'),
      doubtful: total('doubtful'),
      confirmed: total('confirmed'),
      leftOver: JSON.parse(row.leftOver) as Alignment['leftOver'],
      notes: JSON.parse(row.notes) as string[],
      rounds: JSON.parse(row.rounds) as Alignment['rounds'],
      corpora: corpora
        .filter(({ alignmentId }) => alignmentId === row.id)
        .map(({ id, name }) => ({ id, name })),
    };
  });
}

/** By its id or its name. */
export async function getAlignment(store: Store, which: number | string): Promise<Alignment> {
  const all = await listAlignments(store);
  const found = all.find(({ id, name }) => id === which || name === which);
  if (found) return found;
  if (typeof which === 'number') throw alignmentRemoved();
  const known = all.map(({ name }) => `"${name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no alignment named "${which}". ${known ? `The project has ${known}.` : 'Name two documents to make one.'}`,
  );
}

/** A pair of documents to a transaction. Corpora made from it stay. */
export async function removeAlignment({ db }: Store, id: number): Promise<void> {
  const pairs = db.selectFrom('documentPairs').select('id').where('alignmentId', '=', id);
  for (const pair of await pairs.execute()) {
    await db.deleteFrom('documentPairs').where('id', '=', pair.id).execute();
  }
  await db.deleteFrom('alignments').where('id', '=', id).execute();
}

export async function unpairDocuments(store: Store, pair: number): Promise<void> {
  await store.db.transaction().execute(async (db) => {
    const { alignmentId, description } = await db
      .deleteFrom('documentPairs')
      .where('id', '=', pair)
      .returning(['alignmentId', 'description'])
      .executeTakeFirstOrThrow(alignmentRemoved);
    const { pairs, leftOver } = await getAlignment({ ...store, db }, alignmentId);
    if (pairs.length === 0) {
      throw new YantaError(
        'INVALID_INPUT',
        'These are its last documents. Remove the alignment instead.',
      );
    }
    const { source, target } = (JSON.parse(description) as PairDescription).names;
    leftOver.push(
      { name: source, language: store.languages.from, cause: `You parted it from ${target}.` },
      { name: target, language: store.languages.to, cause: `You parted it from ${source}.` },
    );
    const change = { leftOver: JSON.stringify(leftOver) };
    await db.updateTable('alignments').set(change).where('id', '=', alignmentId).execute();
  });
}

export async function discardUnfinishedAlignments(store: Store, jobId: number): Promise<void> {
  const hidden = store.db.selectFrom('alignments').select('id').where('pendingJob', '=', jobId);
  for (const { id } of await hidden.execute()) await removeAlignment(store, id);
}
