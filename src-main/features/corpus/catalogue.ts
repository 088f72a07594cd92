import { ruleName } from '#main/contract/cleaning';
import { verdictFilter, type Corpus, type CorpusSummary } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Store } from '#main/store/store';
import { refuseIfChanging } from './history';
import { countStates, hasVerdict } from './pair-states';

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
  const corpus = corpora.find((candidate) => candidate.name === name.normalize('NFC'));
  if (corpus) return corpus;
  const known = corpora.map((candidate) => `"${candidate.name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no corpus named "${name}". ${known ? `The project has ${known}.` : 'Import one first.'}`,
  );
}

export async function getCorpusById(store: Store, id: number): Promise<Corpus> {
  const corpus = (await listCorpora(store)).find((candidate) => candidate.id === id);
  if (!corpus) throw new YantaError('NOT_FOUND', 'That corpus has been deleted.');
  return corpus;
}

export function nameTaken(name: string): YantaError {
  return new YantaError(
    'ALREADY_EXISTS',
    `A corpus named "${name}" already exists. Choose another name.`,
  );
}

export async function summariseCorpus({ db }: Store, corpus: Corpus): Promise<CorpusSummary> {
  const counts = { kept: 0, dropped: 0, rejected: 0, 'held-out': 0, overruled: 0, edited: 0 };
  const rules: Record<string, number> = {};
  for (const [state, count] of await countStates(db, corpus.id)) {
    for (const verdict of verdictFilter.options) {
      if (hasVerdict(state, verdict)) counts[verdict] += count;
    }
    const [, rule] = state;
    if (rule !== null) rules[rule] = (rules[rule] ?? 0) + count;
  }
  const scored = await db
    .selectFrom('scores')
    .select('rule')
    .where('corpus', '=', corpus.id)
    .execute();
  const scores = ruleName.options.filter((name) => scored.some(({ rule }) => rule === name));
  return { ...corpus, counts, rules, scores };
}

export async function summariseCorpora(store: Store): Promise<CorpusSummary[]> {
  return Promise.all((await listCorpora(store)).map((corpus) => summariseCorpus(store, corpus)));
}

/** Renames a corpus, or gives it another role. */
export async function updateCorpus(
  store: Store,
  corpus: Corpus,
  { name = corpus.name, role = corpus.role }: Partial<Pick<Corpus, 'name' | 'role'>>,
): Promise<Corpus> {
  await store.db.transaction().execute(async (db) => {
    await refuseIfChanging(db, corpus.id);
    const namesake = await db.selectFrom('corpora').select('id').where('name', '=', name).execute();
    if (namesake.some(({ id }) => id !== corpus.id)) throw nameTaken(name);
    await db.updateTable('corpora').set({ name, role }).where('id', '=', corpus.id).execute();
  });
  return { ...corpus, name, role };
}
