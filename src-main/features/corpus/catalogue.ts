import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Store } from '#main/store/store';

/** Every complete corpus, oldest first. */
export async function listCorpora({ db }: Store): Promise<Corpus[]> {
  const rows = await db
    .selectFrom('corpora')
    .select(['id', 'name', 'kind', 'role', 'language', 'origins', 'size', 'createdAt'])
    .where('pendingJob', 'is', null)
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, origins: JSON.parse(row.origins) as string[] }));
}

export async function getCorpus(store: Store, name: string): Promise<Corpus> {
  const corpora = await listCorpora(store);
  const corpus = corpora.find((candidate) => candidate.name === name);
  if (corpus) return corpus;
  const known = corpora.map((candidate) => `"${candidate.name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no corpus named "${name}". ${known ? `The project has ${known}.` : 'Import one first.'}`,
  );
}
