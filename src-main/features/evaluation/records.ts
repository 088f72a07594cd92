import { sql } from 'kysely';
import { YantaError } from '#main/contract/errors';
import type { Evaluation, TestSet, TestSetFlags } from '#main/contract/evaluation';
import {
  metricName,
  type MetricName,
  type MetricOptions,
  type Scores,
} from '#main/contract/metrics';
import type { Store } from '#main/store/store';

/** A test set's text, by position. */
export interface Sentences {
  /** Each pair's place in its corpus, from 1. */
  numbers: number[];
  origins: string[];
  sources: string[];
  references: string[];
}

const gone = (): YantaError => new YantaError('NOT_FOUND', 'Those scores have been removed.');
const quoted = (names: string[]): string => names.map((name) => `"${name}"`).join(', ');

/** Newest first. */
export async function listTestSets({ db }: Store): Promise<TestSet[]> {
  const rows = await db
    .selectFrom('testSets')
    .select(['id', 'name', 'size', 'options', 'createdAt'])
    .select(['sourceLanguage as from', 'targetLanguage as to'])
    .orderBy('id', 'desc')
    .execute();
  return rows.map((row) => ({ ...row, options: JSON.parse(row.options) as MetricOptions }));
}

/** Newest first. */
export async function listEvaluations({ db }: Store): Promise<Evaluation[]> {
  const rows = await db
    .selectFrom('evaluations as e')
    .innerJoin('testSets as t', 't.id', 'e.testSetId')
    .leftJoin('models as m', 'm.id', 'e.modelId')
    .select(['e.id', 'testSetId', 'system', 'm.name as model', 'decoding', 'caveat', 'e.createdAt'])
    .select(['t.name as corpus', 't.size', 't.sourceLanguage as from', 't.targetLanguage as to'])
    .select(
      sql<string>`(SELECT json_group_object(metric, json(score))
        FROM measurements WHERE evaluationId = e.id)`.as('scores'),
    )
    .orderBy('e.id', 'desc')
    .execute();
  return rows.map((row) => {
    const scores = JSON.parse(row.scores) as Scores;
    return {
      ...row,
      decoding: JSON.parse(row.decoding) as Evaluation['decoding'],
      scores: Object.fromEntries(metricName.options.map((name) => [name, scores[name]])),
    };
  });
}

export function byId<Item extends { id: number }>(items: Item[], wanted: number): Item {
  const item = items.find(({ id }) => id === wanted);
  if (!item) throw gone();
  return item;
}

export async function getTestSet(store: Store, id: number): Promise<TestSet> {
  return byId(await listTestSets(store), id);
}

export async function getEvaluation(store: Store, id: number): Promise<Evaluation> {
  return byId(await listEvaluations(store), id);
}

export async function evaluationsOn(store: Store, testSetId?: number): Promise<Evaluation[]> {
  return (await listEvaluations(store)).filter((each) => each.testSetId === testSetId);
}

/** A test set and systems on it, as a command names them. Of an edited corpus, the latest text. */
export async function findEvaluations(
  store: Store,
  { corpus, to, system }: TestSetFlags,
): Promise<{ testSet: TestSet; evaluations: Evaluation[] }> {
  const all = await listTestSets(store);
  const fitting = all.filter(
    (each) =>
      each.name === (corpus?.normalize() ?? each.name) &&
      each.to.toLowerCase() === (to ?? each.to).toLowerCase(),
  );
  const [testSet] = fitting;
  if (!testSet || fitting.some((each) => each.name !== testSet.name || each.to !== testSet.to)) {
    const choices = new Set(all.map((each) => `--corpus "${each.name}" --to ${each.to}`));
    throw new YantaError(
      testSet ? 'INVALID_INPUT' : 'NOT_FOUND',
      all.length === 0
        ? 'Nothing has been scored yet. Run "yanta evaluate" or "yanta compare import" first.'
        : `Name a test set that has scores: ${[...choices].join(', or ')}.`,
    );
  }
  const present = await evaluationsOn(store, testSet.id);
  const find = (name: string): Evaluation => {
    const found = present.find((each) => each.system === name.normalize());
    if (found) return found;
    throw new YantaError(
      'NOT_FOUND',
      `"${testSet.name}" has no system named "${name}". It has ${quoted(present.map((each) => each.system))}.`,
    );
  };
  return { testSet, evaluations: system ? [...new Set(system.map(find))] : present };
}

export async function readSentences({ db }: Store, testSetId: number): Promise<Sentences> {
  const rows = await db
    .selectFrom('testSentences')
    .select(['number', 'origin', 'source', 'reference'])
    .where('testSetId', '=', testSetId)
    .orderBy('position')
    .execute();
  if (rows.length === 0) throw gone();
  return {
    numbers: rows.map(({ number }) => number),
    origins: rows.map(({ origin }) => origin),
    sources: rows.map(({ source }) => source),
    references: rows.map(({ reference }) => reference),
  };
}

export async function readOutputs({ db }: Store, evaluationId: number): Promise<string[]> {
  const rows = await db
    .selectFrom('outputs')
    .select('text')
    .where('evaluationId', '=', evaluationId)
    .orderBy('position')
    .execute();
  if (rows.length === 0) throw gone();
  return rows.map(({ text }) => text);
}

/** A copy, since a blob need not start on a multiple of eight bytes. */
const toNumbers = (blob: Uint8Array): Float64Array => new Float64Array(new Uint8Array(blob).buffer);

export async function readNumbers(
  { db }: Store,
  evaluationId: number,
  metric: MetricName,
  column: 'sentenceScores' | 'statistics',
): Promise<Float64Array> {
  const row = await db
    .selectFrom('measurements')
    .select(column)
    .where('evaluationId', '=', evaluationId)
    .where('metric', '=', metric)
    .executeTakeFirstOrThrow(gone);
  return toNumbers(row[column]);
}

/** Reads at once all that a leaderboard tests, and gives a way to look it up. */
export async function readResamples(
  { db }: Store,
  evaluationIds: number[],
): Promise<(evaluationId: number, metric: MetricName) => Float64Array> {
  const rows = await db
    .selectFrom('measurements')
    .select(['evaluationId', 'metric', 'resamples'])
    .where('evaluationId', 'in', evaluationIds)
    .execute();
  return (id, metric) => {
    const row = rows.find((each) => each.evaluationId === id && each.metric === metric);
    if (!row) throw gone();
    return toNumbers(row.resamples);
  };
}

export async function removeEvaluation({ db }: Store, id: number): Promise<void> {
  await db
    .deleteFrom('evaluations')
    .where('id', '=', id)
    .returning('id')
    .executeTakeFirstOrThrow(gone);
}
