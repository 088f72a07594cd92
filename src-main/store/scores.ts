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
