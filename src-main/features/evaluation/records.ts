import { sql } from 'kysely';
import { YantaError } from '#main/contract/errors';
import type { Evaluation, ScoredSegment, SegmentQuery } from '#main/contract/evaluation';
import type { Scores } from '#main/contract/metrics';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';

const BATCH_SIZE = 2000;

type Decoding = Pick<Evaluation, 'beam' | 'lengthPenalty'>;

/** Every complete evaluation, newest first. */
export async function listEvaluations({ db }: Store): Promise<Evaluation[]> {
  const rows = await db
    .selectFrom('evaluations')
    .select(['id', 'system', 'corpus', 'size', 'decoding', 'scores', 'caveat', 'createdAt'])
    .select(['sourceLanguage as from', 'targetLanguage as to'])
    .where('pendingJob', 'is', null)
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ decoding, scores, ...row }) => ({
    ...row,
    ...(JSON.parse(decoding) as Decoding),
    scores: JSON.parse(scores) as Scores,
  }));
}

export async function readSegments(
  { db }: Store,
  { id, sortBy, descending, offset, limit }: SegmentQuery,
): Promise<ScoredSegment[]> {
  const key = sortBy ? sql`scores ->> ${`$."${sortBy}"`}` : sql`number`;
  const rows = await db
    .selectFrom('evaluatedSegments')
    .select(['number', 'source', 'reference', 'output', 'scores'])
    .where('evaluationId', '=', id)
    .orderBy(key, descending ? 'desc' : 'asc')
    .orderBy('number')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map((row) => ({ ...row, scores: JSON.parse(row.scores) as ScoredSegment['scores'] }));
}

/** Stores an evaluation in short transactions, hidden until its last segment is in. */
export async function saveEvaluation(
  { store: { db }, jobId }: JobContext,
  modelId: number,
  summary: Omit<Evaluation, 'id' | 'size' | 'createdAt'>,
  segments: ScoredSegment[],
): Promise<Evaluation> {
  const { from, to, beam, lengthPenalty, scores, ...plain } = summary;
  const stamp = { size: segments.length, createdAt: Date.now() };
  const { id } = await db
    .insertInto('evaluations')
    .values({
      ...plain,
      ...stamp,
      modelId,
      sourceLanguage: from,
      targetLanguage: to,
      decoding: JSON.stringify({ beam, lengthPenalty } satisfies Decoding),
      scores: JSON.stringify(scores),
      pendingJob: jobId,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  for (let start = 0; start < segments.length; start += BATCH_SIZE) {
    await sql`
      INSERT INTO evaluatedSegments (evaluationId, number, scores, source, reference, output)
      SELECT ${id}, value ->> 'number', value ->> 'scores', value ->> 'source', value ->> 'reference', value ->> 'output'
      FROM json_each(${JSON.stringify(segments.slice(start, start + BATCH_SIZE))})`.execute(db);
  }
  await db.updateTable('evaluations').set({ pendingJob: null }).where('id', '=', id).execute();
  return { id, ...summary, ...stamp };
}

export async function removeEvaluation({ db }: Store, id: number): Promise<void> {
  const removed = await db
    .deleteFrom('evaluations')
    .where('id', '=', id)
    .where('pendingJob', 'is', null)
    .returning('id')
    .executeTakeFirst();
  if (!removed) throw new YantaError('NOT_FOUND', 'That evaluation has already been removed.');
}

export async function discardUnfinishedEvaluations({ db }: Store, jobId: number): Promise<void> {
  await db.deleteFrom('evaluations').where('pendingJob', '=', jobId).execute();
}
