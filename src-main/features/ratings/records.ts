import type { Selectable } from 'kysely';
import { YantaError } from '#main/contract/errors';
import type { Review, Sheet, SheetItem } from '#main/contract/ratings';
import type { Store } from '#main/store/store';
import type { RatingsTables } from '#main/store/tables/ratings';

export type ReviewRow = Selectable<RatingsTables['reviews']>;

/** Newest first. */
export async function listReviews({ db }: Store): Promise<Review[]> {
  const rows = await db
    .selectFrom('reviews')
    .select(['id', 'name', 'kind', 'testSetId', 'corpus', 'items', 'finishedAt', 'createdAt'])
    .select(['sourceLanguage as from', 'targetLanguage as to'])
    .orderBy('id', 'desc')
    .execute();
  const counts = await db
    .selectFrom('ratings')
    .select(['reviewId', 'reviewer as name', db.fn.countAll<number>().as('rated')])
    .groupBy(['reviewId', 'reviewer'])
    .execute();
  return rows.map(({ finishedAt, ...row }) => ({
    ...row,
    finished: finishedAt !== null,
    reviewers: counts
      .filter(({ reviewId }) => reviewId === row.id)
      .map(({ name, rated }) => ({ name, rated })),
  }));
}

/** By its id or its name. */
export async function getReview(store: Store, which: number | string): Promise<Review> {
  const reviews = await listReviews(store);
  const review = reviews.find(({ id, name }) =>
    typeof which === 'number' ? id === which : name === which.normalize(),
  );
  if (review) return review;
  if (typeof which === 'number') throw removed();
  const known = reviews.map(({ name }) => `"${name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no review named "${which}". ${known ? `The project has ${known}.` : 'Start one with "yanta review new".'}`,
  );
}

function removed(): YantaError {
  return new YantaError('NOT_FOUND', 'That review has been removed.');
}

export function readRow({ db }: Store, id: number): Promise<ReviewRow> {
  return db.selectFrom('reviews').selectAll().where('id', '=', id).executeTakeFirstOrThrow(removed);
}

/** A review that may still be rated: once its results can be seen, no rating would be blind. */
export async function readOpenRow(store: Store, id: number): Promise<ReviewRow> {
  const row = await readRow(store, id);
  if (row.finishedAt === null) return row;
  throw new YantaError('INVALID_INPUT', 'This review has ended. Start a new one to rate more.');
}

/** The items as reviewers get them, by id: all, or just one. */
export async function readItems({ db }: Store, id: number, only?: number): Promise<SheetItem[]> {
  const all = db.selectFrom('reviewItems').select(['id', 'shown']).where('reviewId', '=', id);
  const rows = await (
    only === undefined ? all.orderBy('id') : all.where('id', '=', only)
  ).execute();
  return rows.map((row) => ({ id: row.id, ...(JSON.parse(row.shown) as Omit<SheetItem, 'id'>) }));
}

export async function readSheet(store: Store, id: number): Promise<Sheet> {
  const { key, kind, sourceLanguage: from, targetLanguage: to } = await readOpenRow(store, id);
  return { key, kind, from, to, items: await readItems(store, id) };
}

export async function finishReview(store: Store, id: number): Promise<void> {
  const { name, reviewers, finished } = await getReview(store, id);
  if (finished) return;
  if (reviewers.length === 0) {
    throw new YantaError(
      'INVALID_INPUT',
      `Nobody has rated anything in "${name}" yet. Rate it, or import a reviewer's file.`,
    );
  }
  await store.db
    .updateTable('reviews')
    .set({ finishedAt: Date.now() })
    .where('id', '=', id)
    .execute();
}

export async function removeReview({ db }: Store, id: number): Promise<void> {
  await db.deleteFrom('reviews').where('id', '=', id).execute();
}
