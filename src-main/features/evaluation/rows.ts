import { sql, type RawBuilder } from 'kysely';
import type { RowPage, RowQuery } from '#main/contract/evaluation';
import { polarity } from '#main/contract/metrics';
import type { Store } from '#main/store/store';
import { readNumbers } from './records';

const among = (numbers: number[]): RawBuilder<number> =>
  sql`(SELECT value FROM json_each(${JSON.stringify(numbers)}))`;

/** A pattern for GLOB, which unlike LIKE can be made to ignore case in any script. */
function containing(text: string): string {
  const cases = (sign: string): string[] =>
    [sign, sign.toLowerCase(), sign.toUpperCase()].filter(({ length }) => length === sign.length);
  const parts = [...text].map((sign) => (/[\]^]/.test(sign) ? sign : `[${cases(sign).join('')}]`));
  return `*${parts.join('')}*`;
}

async function findPositions({ db }: Store, query: RowQuery): Promise<number[]> {
  const pattern = containing(query.search);
  const { rows } = await sql<{ position: number }>`
    SELECT position FROM testSentences
    WHERE testSetId = ${query.testSetId} AND (source GLOB ${pattern} OR reference GLOB ${pattern})
    UNION SELECT position FROM outputs
    WHERE evaluationId IN ${among(query.systems)} AND text GLOB ${pattern}`.execute(db);
  return rows.map(({ position }) => position);
}

/** Sources, references and outputs side by side, sorted by a system's scores or by its gains. */
export async function readRows(store: Store, query: RowQuery): Promise<RowPage> {
  const { testSetId, metric, systems, order, offset, limit } = query;
  const { focus = systems[0], baseline = focus } = query;
  const scoresOf = (id: number): Promise<Float64Array> =>
    readNumbers(store, id, metric, 'sentenceScores');
  const [own, base, ...scores] = await Promise.all([focus, baseline, ...systems].map(scoresOf));

  const keys =
    order === 'gain' || order === 'loss' ? own.map((score, at) => score - base[at]) : own;
  const sign = polarity(metric) * { position: 0, worst: 1, loss: 1, best: -1, gain: -1 }[order];
  const found = query.search ? await findPositions(store, query) : [...own.keys()];
  const positions = found
    .sort((a, b) => sign * (keys[a] - keys[b]) || a - b)
    .slice(offset, offset + limit);

  const sentences = await store.db
    .selectFrom('testSentences as s')
    .select(['position', 'number', 'source', 'reference'])
    .select(
      sql<string>`(SELECT json_group_object(evaluationId, text) FROM outputs
        WHERE evaluationId IN ${among(systems)} AND position = s.position)`.as('texts'),
    )
    .where('testSetId', '=', testSetId)
    .where('position', 'in', among(positions))
    .execute();
  const rows = sentences
    .sort((a, b) => positions.indexOf(a.position) - positions.indexOf(b.position))
    .map(({ position, texts, ...row }) => {
      const bySystem = JSON.parse(texts) as Record<number, string>;
      const outputs = systems.map((id, at) => ({
        text: bySystem[id],
        score: scores[at][position],
      }));
      return { ...row, outputs };
    });
  return { total: found.length, rows };
}
