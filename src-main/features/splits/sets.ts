import type { Corpus, CorpusRole } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { corpusIdOf, getCorpus, listCorpora } from '#main/features/corpus/index';
import { readPairsToCopy, stageCorpus, type NewPair } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';

export type Writer = Pick<JobContext, 'store' | 'jobId'>;

/** The corpora named, or else every parallel training corpus. */
export async function trainingCorpora(store: Store, names: string[] = []): Promise<Corpus[]> {
  const corpora =
    names.length > 0
      ? await Promise.all([...new Set(names)].map((name) => getCorpus(store, name)))
      : (await listCorpora(store)).filter(
          ({ kind, role }) => kind === 'parallel' && role === 'train',
        );
  if (corpora.length === 0) {
    throw new YantaError(
      'NOT_FOUND',
      'The project has no parallel training corpus. Import one first.',
    );
  }
  for (const { name, kind, role } of corpora) {
    if (role === 'train' && kind !== 'mono') continue;
    const what =
      role === 'train' ? 'monolingual text' : `a ${role} set, which training must never see`;
    throw new YantaError('INVALID_INPUT', `"${name}" is ${what}. Name a parallel training corpus.`);
  }
  return corpora;
}

export function quoteNames(corpora: Corpus[]): string {
  return corpora.map(({ name }) => `"${name}"`).join(', ');
}

/** NAME-dev for one corpus and mixed-dev for several, with a number if that is taken. */
export function nameSet(corpora: Corpus[], role: CorpusRole, taken: string[]): string {
  const stem = `${corpora.length === 1 ? corpora[0].name.slice(0, 70) : 'mixed'}-${role}`;
  const lowered = new Set(taken.map((name) => name.toLowerCase()));
  let name = stem;
  for (let number = 2; lowered.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
  return name;
}

/** Copies pairs into a hidden set. References are not normalised, just as imported ones are not. */
export async function stageSet(
  writer: Writer,
  { name, role }: Pick<Corpus, 'name' | 'role'>,
  corpora: Corpus[],
  ids: number[],
): Promise<number> {
  const origins = new Map<string, number>();
  const pairs = (await readPairsToCopy(writer.store, ids)).map((pair): NewPair => {
    const corpus = corpora.find(({ id }) => id === corpusIdOf(pair.id));
    const origin = corpus?.origins.at(pair.origin) ?? '';
    if (!origins.has(origin)) origins.set(origin, origins.size);
    return { ...pair, origin: origins.get(origin) };
  });
  return stageCorpus(
    writer,
    { name, role, kind: 'parallel', language: null, origins: [...origins.keys()] },
    [pairs],
  );
}
