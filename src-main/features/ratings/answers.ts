import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { sql } from 'kysely';
import { countOf } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { ratingsFile } from '#main/contract/ratings';
import type { Answer, ImportedRatings, Rating, RatingsFile } from '#main/contract/ratings';
import type { ReviewKind, SheetItem } from '#main/contract/ratings';
import { limitExceeded } from '#main/formats/limits';
import { readText } from '#main/formats/text';
import type { Database, Store } from '#main/store/store';
import { readItems, readOpenRow } from './records';

const STUDIO = 'studio';
const LARGEST_FILE = 20_000_000;

function fits(kind: ReviewKind, item: SheetItem | undefined, answer: Answer): boolean {
  if (!item) return false;
  if (typeof answer !== 'number') {
    const texts = { given: item.source ?? item.reference ?? '', output: item.outputs[0] };
    const inText = answer.every(({ side, start, end }) => start < end && end <= texts[side].length);
    return kind === 'spans' && inText;
  }
  if (kind === 'direct') return Number.isInteger(answer) && answer >= 0 && answer <= 100;
  if (kind === 'adequacy') return [1, 2, 3, 4, 5].includes(answer);
  return kind === 'pairwise' && [0, 0.5, 1].includes(answer);
}

async function readOwn(
  db: Database,
  id: number,
  reviewer: string,
): Promise<(Rating & { origin: string })[]> {
  const rows = await db
    .selectFrom('ratings')
    .select(['item', 'answer', 'ratedAt', 'origin'])
    .where('reviewId', '=', id)
    .where('reviewer', '=', reviewer)
    .execute();
  return rows.map((row) => ({ ...row, answer: JSON.parse(row.answer) as Answer }));
}

export function readRatings({ db }: Store, id: number, reviewer: string): Promise<Rating[]> {
  return readOwn(db, id, reviewer);
}

/** Keeps the spelling that the reviewer's name first had: "asha" is "Asha". */
async function saveRatings(
  db: Database,
  id: number,
  { reviewer, origin, ratings }: Pick<RatingsFile, 'reviewer' | 'origin' | 'ratings'>,
): Promise<void> {
  const known = sql`SELECT reviewer FROM ratings WHERE reviewId = ${id} AND reviewer = ${reviewer}`;
  await sql`
    INSERT OR REPLACE INTO ratings (reviewId, reviewer, item, answer, origin, ratedAt)
    SELECT ${id}, coalesce((${known}), ${reviewer}), value ->> 'item', value -> 'answer', ${origin}, value ->> 'ratedAt'
    FROM json_each(${JSON.stringify(ratings)})`.execute(db);
}

export async function rateItem(
  store: Store,
  id: number,
  reviewer: string,
  { item, answer }: Omit<Rating, 'ratedAt'>,
): Promise<void> {
  const { kind } = await readOpenRow(store, id);
  if (!fits(kind, (await readItems(store, id, item)).at(0), answer)) {
    throw new YantaError('INVALID_INPUT', 'That rating does not fit this review.');
  }
  const ratings = [{ item, answer, ratedAt: Date.now() }];
  await saveRatings(store.db, id, { reviewer, origin: STUDIO, ratings });
}

async function readFile(path: string): Promise<RatingsFile> {
  const name = basename(path);
  if ((await stat(path)).size > LARGEST_FILE) throw limitExceeded(name, 'bytes', LARGEST_FILE);
  const text = await readText(path);
  let content: Partial<Record<string, unknown>> | null = null;
  try {
    content = JSON.parse(text) as typeof content;
  } catch {
    // The same message serves for any file that holds no ratings.
  }
  const { data } = ratingsFile.safeParse(content);
  if (data) return data;
  if (
    Number((Object(content) as { version?: unknown }).version) > 1 &&
    text.includes('yanta-ratings')
  ) {
    throw new YantaError('NEWER_FORMAT', `${name} is from a newer Yanta. Update Yanta to read it.`);
  }
  const fault = /^\s*</.test(text)
    ? 'is a web page, and the page itself holds no ratings'
    : 'is not a file of ratings, or is damaged';
  throw new YantaError(
    'INVALID_INPUT',
    `${name} ${fault}. Ask the reviewer to press "Save my ratings" and to send that file.`,
  );
}

/**
 * Takes in a reviewer's file, whole or not at all. Of two ratings of an item, the later stands. A
 * review that has ended still takes files, since their ratings were made blind.
 */
export async function importRatings(
  store: Store,
  path: string,
  confirmedName?: string,
): Promise<ImportedRatings> {
  const file = await readFile(path);
  const name = basename(path);
  const reviewer = confirmedName ?? file.reviewer;
  const { id, kind, review } = await store.db
    .selectFrom('reviews')
    .select(['id', 'kind', 'name as review'])
    .where('key', '=', file.review)
    .executeTakeFirstOrThrow(
      () =>
        new YantaError(
          'NOT_FOUND',
          `${name} belongs to a review that is not in this project. Open the project that it was sent from.`,
        ),
    );
  const items = await readItems(store, id);
  const seen = new Set<number>();
  file.ratings.forEach(({ item, answer }, at) => {
    if (fits(kind, items.at(item), answer) && seen.add(item).size > at) return;
    throw new YantaError(
      'INVALID_INPUT',
      `${name} has been altered: its rating ${at + 1} does not fit "${review}". Ask the reviewer to save it again.`,
    );
  });

  return store.db.transaction().execute(async (db) => {
    const before = new Map((await readOwn(db, id, reviewer)).map((own) => [own.item, own]));
    const added = file.ratings.filter(({ item }) => !before.has(item));
    const differing = file.ratings.flatMap((rating) => {
      const old = before.get(rating.item);
      const differs = old && JSON.stringify(old.answer) !== JSON.stringify(rating.answer);
      return differs ? { rating, old } : [];
    });
    const clashes = differing.filter(({ old }) => old.origin !== file.origin).length;
    if (clashes > 0 && confirmedName === undefined) {
      throw new YantaError(
        'ALREADY_EXISTS',
        `"${reviewer}" has already rated ${countOf(clashes, 'item')} of ${name} differently, somewhere else. If this is another person, import the file under another name (--reviewer); if not, under "${reviewer}" again.`,
        { reviewer },
      );
    }
    const changed = differing.flatMap(({ rating, old }) =>
      rating.ratedAt >= old.ratedAt ? rating : [],
    );
    await saveRatings(db, id, { reviewer, origin: file.origin, ratings: [...added, ...changed] });
    const known = file.ratings.length - added.length - changed.length;
    return { review, reviewer, added: added.length, changed: changed.length, known };
  });
}
