/** Reading and writing one pair of documents with its links. */
import { sql } from 'kysely';
import type { TextPair } from '#main/contract/corpus';
import { tally, unpackLinks } from '#main/contract/links';
import type { LinkSplice, Pairing, ReviewLink, Side, Sides } from '#main/contract/links';
import type { Sentence } from '#main/language/align/index';
import type { Database } from '#main/store/store';
import { readPackedLinks, readSentences, readVersion, type StoredSentence } from '../reading';
import type { Review } from './corrections';
import { Sheaf } from './sheaf';

const SENTENCES_IN_A_TRANSACTION = 5000;

export interface Sheet extends Review {
  pair: number;
  revision: number;
  run: number;
}

export async function readSheet(db: Database, pair: number): Promise<Sheet> {
  const { links, ...version } = await readPackedLinks(db, pair);
  const rows = db.selectFrom('rejectedLinks').select('pairing').where('pairId', '=', pair);
  const rejected = (await rows.execute()).map(({ pairing }) => JSON.parse(pairing) as Pairing);
  return { pair, ...version, links: unpackLinks(links), rejected };
}

export async function readText(db: Database, pair: number): Promise<Sides<StoredSentence[]>> {
  return {
    source: await readSentences(db, pair, 'source'),
    target: await readSentences(db, pair, 'target'),
  };
}

/** The ids of an alignment's pairs, grouped as they are aligned. */
export async function readSheaves(db: Database, alignmentId: number): Promise<number[][]> {
  const rows = await db
    .selectFrom('documentPairs')
    .select(sql<string>`json_group_array(id ORDER BY id)`.as('ids'))
    .where('alignmentId', '=', alignmentId)
    .groupBy('sheaf')
    .execute();
  return rows.map(({ ids }) => JSON.parse(ids) as number[]);
}

/** The sheaf of a pair, with that pair first, having learned from the links as they stand. */
export async function openSheaf(
  db: Database,
  sheet: Sheet,
  text: Sides<Sentence[]>,
  knownPairs: TextPair[],
): Promise<Sheaf> {
  const sheaves = await readSheaves(db, (await readVersion(db, sheet.pair)).alignmentId);
  const [texts, links] = [[text], [sheet.links]];
  for (const other of sheaves.find((pairs) => pairs.includes(sheet.pair)) ?? []) {
    if (other === sheet.pair) continue;
    texts.push(await readText(db, other));
    links.push((await readSheet(db, other)).links);
  }
  const sheaf = new Sheaf(texts, knownPairs);
  sheaf.learn(links);
  return sheaf;
}

export async function insertSentences(
  db: Database,
  pair: number,
  side: Side,
  sentences: Sentence[],
): Promise<void> {
  for (let first = 0; first < sentences.length; first += SENTENCES_IN_A_TRANSACTION) {
    const rows = sentences
      .slice(first, first + SENTENCES_IN_A_TRANSACTION)
      .map(({ text, translation, vector, ...place }) => [
        text,
        JSON.stringify(place),
        translation,
        vector && Buffer.from(vector).toString('base64'),
      ]);
    await sql`
      INSERT INTO documentSentences (pairId, side, number, text, place, translation, vector)
      SELECT ${pair}, ${side}, ${first} + key, value ->> 0, value ->> 1, value ->> 2, value ->> 3
      FROM jsonb_each(${JSON.stringify(rows)})`.execute(db);
  }
}

export async function saveTranslations(
  db: Database,
  pair: number,
  side: Side,
  translations: string[],
): Promise<void> {
  for (let first = 0; first < translations.length; first += SENTENCES_IN_A_TRANSACTION) {
    const batch = JSON.stringify(translations.slice(first, first + SENTENCES_IN_A_TRANSACTION));
    await sql`
      UPDATE documentSentences SET translation = given.value
      FROM (
        SELECT sentence.rowid AS id, value FROM json_each(${batch})
        CROSS JOIN documentSentences AS sentence
        ON pairId = ${pair} AND side = ${side} AND number = ${first} + key
      ) AS given WHERE documentSentences.rowid = given.id`.execute(db);
  }
}

function countSentences(links: ReviewLink[]): number {
  return links.reduce((sum, { source, target }) => sum + source.length + target.length, 0);
}

/**
 * Stores the part of `links` that `splice` brought in, unless anyone has written since `sheet`
 * was read. Says whether it did. Call it inside a transaction.
 */
export async function saveLinks(
  db: Database,
  { pair, revision, run }: Omit<Sheet, keyof Review>,
  links: ReviewLink[],
  splice: Omit<LinkSplice, 'count'> = { start: 0, links },
): Promise<boolean> {
  const claimed = await db
    .updateTable('documentPairs')
    .set({ revision: revision + 1, run, tally: JSON.stringify(tally(links)) })
    .where('id', '=', pair)
    .where('revision', '=', revision)
    .returning('id')
    .executeTakeFirst();
  if (!claimed) return false;
  const first = countSentences(links.slice(0, splice.start));
  let end = first;
  const rows = splice.links.map(({ source, target, confidence, confirmed }) => {
    const position = end;
    end += source.length + target.length;
    return [position, source.length, target.length, confidence, Number(confirmed)];
  });
  await sql`
    DELETE FROM links WHERE pairId = ${pair} AND position >= ${first} AND position < ${end}`.execute(
    db,
  );
  await sql`
    INSERT INTO links (pairId, position, sources, targets, confidence, confirmed)
    SELECT ${pair}, value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
    FROM jsonb_each(${JSON.stringify(rows)})`.execute(db);
  return true;
}
