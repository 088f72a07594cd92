import { BEST_SCORE, type RuleName } from '#main/contract/cleaning';
import type { Database } from './store';

/** One rule's scores by position in the corpus, or undefined if it has not scored the corpus. */
export async function readScores(
  db: Database,
  corpusId: number,
  rule: RuleName,
): Promise<Uint8Array | undefined> {
  const row = await db
    .selectFrom('scores')
    .select('scores')
    .where('corpus', '=', corpusId)
    .where('rule', '=', rule)
    .executeTakeFirst();
  return row?.scores;
}

/** How many pairs have each score. */
export function countScores(scores: Uint8Array): number[] {
  const counts = new Uint32Array(BEST_SCORE + 1);
  for (let position = 0; position < scores.length; position++) counts[scores[position]]++;
  return Array.from(counts);
}

/** The positions whose score is from `min` to `max`, by score and then position: a counting sort. */
export function rankByScore(
  scores: Uint8Array,
  { min = 0, max = BEST_SCORE, descending = false } = {},
): Uint32Array {
  const counts = countScores(scores);
  const next = new Uint32Array(BEST_SCORE + 1);
  let total = 0;
  for (let step = 0; step <= max - min; step++) {
    const score = descending ? max - step : min + step;
    next[score] = total;
    total += counts[score];
  }
  const positions = new Uint32Array(total);
  for (let position = 0; position < scores.length; position++) {
    const score = scores[position];
    if (score >= min && score <= max) positions[next[score]++] = position;
  }
  return positions;
}
