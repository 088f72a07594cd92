import type { Database, Store } from '#main/store/store';

/** What `feature` last applied to a corpus with a change, if anything. */
export async function readCorpusSettings<Settings>(
  { db }: Pick<Store, 'db'>,
  corpus: { id: number },
  feature: string,
): Promise<Settings | undefined> {
  const row = await db
    .selectFrom('corpusSettings')
    .select('value')
    .where('corpusId', '=', corpus.id)
    .where('feature', '=', feature)
    .executeTakeFirst();
  return row && (JSON.parse(row.value) as Settings);
}

/** Stores a feature's settings as JSON, or none, and returns those they replace. */
export async function exchangeSettings(
  db: Database,
  corpusId: number,
  feature: string,
  value: string | null,
): Promise<string | null> {
  const replaced = await db
    .deleteFrom('corpusSettings')
    .where('corpusId', '=', corpusId)
    .where('feature', '=', feature)
    .returning('value')
    .executeTakeFirst();
  if (value !== null) {
    await db.insertInto('corpusSettings').values({ corpusId, feature, value }).execute();
  }
  return replaced?.value ?? null;
}
