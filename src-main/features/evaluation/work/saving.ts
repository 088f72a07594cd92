import { sql } from 'kysely';
import { YantaError } from '#main/contract/errors';
import type { Evaluation } from '#main/contract/evaluation';
import { metricName, type MetricOptions, type Score } from '#main/contract/metrics';
import { confidenceInterval, type Measurement, type Resampled } from '#main/language/metrics/index';
import type { Database, Store } from '#main/store/store';
import { evaluationsOn } from '../records';
import { fingerprintOf, type TestText } from './test-text';

export interface Newcomer extends Pick<Evaluation, 'system' | 'decoding' | 'caveat'> {
  modelId: number | null;
  outputs: string[];
}

/** A new system or a stored one, with whatever has just been measured of it. */
export type Entry = (Newcomer | Pick<Evaluation, 'id' | 'scores'>) & {
  outputs: string[];
  measured: (Measurement & Resampled)[];
};

interface Shared {
  options: MetricOptions;
  wordCounts: [string, number][];
}

const toBlob = (numbers: ArrayLike<number>): Buffer =>
  Buffer.from(Float64Array.from(numbers).buffer);

export async function findTestSetId(db: Database, text: TestText): Promise<number | undefined> {
  const row = await db
    .selectFrom('testSets')
    .select('id')
    .where('fingerprint', '=', fingerprintOf(text))
    .executeTakeFirst();
  return row?.id;
}

/** A model scored again replaces its earlier output. Any other namesake is refused. */
export function checkNames({ name }: TestText, present: Evaluation[], newcomers: Newcomer[]): void {
  newcomers.forEach(({ system, modelId }, index) => {
    const namesake = present.find((each) => each.system === system);
    const twice = newcomers.findIndex((each) => each.system === system) < index;
    if (!twice && (!namesake || (namesake.model !== null && modelId !== null))) return;
    throw new YantaError(
      'ALREADY_EXISTS',
      twice
        ? `Two files are both named "${system}". Give each system a name of its own.`
        : `"${name}" already has a system named "${system}". Remove it, or choose another name.`,
    );
  });
}

async function saveTestSet(db: Database, text: TestText, shared: Shared): Promise<number> {
  const { name, from, to, numbers, origins, sources, references } = text;
  const changing = {
    name,
    options: JSON.stringify(shared.options),
    wordCounts: JSON.stringify(shared.wordCounts),
  };
  const known = await findTestSetId(db, text);
  if (known !== undefined) {
    await db.updateTable('testSets').set(changing).where('id', '=', known).execute();
    return known;
  }
  const { id } = await db
    .insertInto('testSets')
    .values({
      ...changing,
      fingerprint: fingerprintOf(text),
      sourceLanguage: from,
      targetLanguage: to,
      size: sources.length,
      createdAt: Date.now(),
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rows = numbers.map((number, at) => [number, origins[at], sources[at], references[at]]);
  await sql`
    INSERT INTO testSentences (testSetId, position, number, origin, source, reference)
    SELECT ${id}, key, value ->> 0, value ->> 1, value ->> 2, value ->> 3
    FROM json_each(${JSON.stringify(rows)})`.execute(db);
  return id;
}

async function saveNewcomer(db: Database, testSetId: number, newcomer: Newcomer): Promise<number> {
  const { system, modelId, caveat, outputs } = newcomer;
  const decoding = JSON.stringify(newcomer.decoding);
  const { id } = await db
    .insertInto('evaluations')
    .values({ testSetId, system, modelId, caveat, decoding, createdAt: Date.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await sql`
    INSERT INTO outputs (evaluationId, position, text)
    SELECT ${id}, key, value FROM json_each(${JSON.stringify(outputs)})`.execute(db);
  await db
    .deleteFrom('evaluations')
    .where((where) => where.and({ testSetId, system }))
    .where('id', '!=', id)
    .execute();
  return id;
}

async function saveMeasurements(db: Database, evaluationId: number, entry: Entry): Promise<void> {
  for (const { name, score, signature, resamples, sentenceScores, statistics } of entry.measured) {
    const summary: Score = { score, signature, interval: confidenceInterval(resamples) };
    await db
      .replaceInto('measurements')
      .values({
        evaluationId,
        metric: name,
        score: JSON.stringify(summary),
        resamples: toBlob(resamples),
        sentenceScores: toBlob(sentenceScores),
        statistics: toBlob(statistics),
      })
      .execute();
  }
}

/** Stores everything or nothing, and gives the ids of the entries that still exist. */
export function saveScores(
  store: Store,
  text: TestText,
  shared: Shared,
  entries: Entry[],
): Promise<number[]> {
  return store.db.transaction().execute(async (db) => {
    const testSetId = await saveTestSet(db, text, shared);
    const present = (): Promise<Evaluation[]> => evaluationsOn({ ...store, db }, testSetId);
    const newcomers = entries.filter((entry) => 'system' in entry);
    checkNames(text, await present(), newcomers);
    const ids: number[] = [];
    for (const entry of entries) {
      if ('id' in entry && !(await present()).some(({ id }) => id === entry.id)) continue;
      const id = 'id' in entry ? entry.id : await saveNewcomer(db, testSetId, entry);
      await saveMeasurements(db, id, entry);
      ids.push(id);
    }
    const all = await present();
    const agree = metricName.options.every(
      (name) => new Set(all.map(({ scores }) => scores[name]?.signature)).size === 1,
    );
    if (agree) return ids;
    throw new YantaError('BUSY', `The scores on "${text.name}" changed meanwhile. Try again.`);
  });
}
