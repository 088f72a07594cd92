import { sql } from 'kysely';
import { SENTENCES_IN_A_PAGE, type SentencePage } from '#main/contract/alignment';
import type { PackedLink, Side } from '#main/contract/links';
import type { DocumentSentence } from '#main/formats/documents/index';
import type { Database } from '#main/store/store';
import { alignmentRemoved } from './records';

export interface StoredSentence extends DocumentSentence {
  /** As it was read; `text` is as the user left it. */
  original: string;
  translation?: string;
  vector?: Int8Array;
}

export async function readVersion(
  db: Database,
  pair: number,
): Promise<{ revision: number; run: number; alignmentId: number }> {
  return db
    .selectFrom('documentPairs')
    .select(['revision', 'run', 'alignmentId'])
    .where('id', '=', pair)
    .executeTakeFirstOrThrow(alignmentRemoved);
}

/** One statement, so that the links are those of the revision. */
export async function readPackedLinks(
  db: Database,
  pair: number,
): Promise<{ revision: number; run: number; links: PackedLink[] }> {
  const packed = sql<string>`(
    SELECT json_group_array(json_array(sources, targets, confidence, confirmed) ORDER BY position)
    FROM links WHERE pairId = ${pair})`;
  const { links, ...version } = await db
    .selectFrom('documentPairs')
    .select(['revision', 'run', packed.as('links')])
    .where('id', '=', pair)
    .executeTakeFirstOrThrow(alignmentRemoved);
  return { ...version, links: JSON.parse(links) as PackedLink[] };
}

export async function readSentences(
  db: Database,
  pair: number,
  side: Side,
  first = 0,
  count = Number.MAX_SAFE_INTEGER - first,
): Promise<StoredSentence[]> {
  type Row = [string, string | null, Omit<DocumentSentence, 'text'>, string | null, string | null];
  // Rows come as one JSON string, which crosses the binding several times faster.
  const { rows } = await sql<{ json: string }>`
    SELECT json_group_array(json_array(text, edited, json(place), translation, vector) ORDER BY number)
      AS json
    FROM documentSentences
    WHERE pairId = ${pair} AND side = ${side} AND number >= ${first} AND number < ${first + count}`.execute(
    db,
  );
  return (JSON.parse(rows[0].json) as Row[]).map(
    ([original, edited, place, translation, vector]) => ({
      text: edited ?? original,
      original,
      translation: translation ?? undefined,
      vector: vector ? new Int8Array(Buffer.from(vector, 'base64')) : undefined,
      ...place,
    }),
  );
}

export async function readSentencePage(
  db: Database,
  { pair, side, page }: { pair: number; side: Side; page: number },
): Promise<SentencePage> {
  const first = page * SENTENCES_IN_A_PAGE;
  const sentences = await readSentences(db, pair, side, first, SENTENCES_IN_A_PAGE);
  const originals: SentencePage['originals'] = {};
  sentences.forEach(({ text, original }, at) => {
    if (text !== original) originals[first + at] = original;
  });
  return { texts: sentences.map(({ text }) => text), originals };
}

/** One side of a link as one line of text. */
export function joinSentences(sentences: { text: string }[]): string {
  return sentences
    .map(({ text }) => text.trim())
    .filter(Boolean)
    .join(' ');
}
