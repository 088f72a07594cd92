import type { Corpus, TextPair } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import { getCorpus, listChanges, listCorpora } from '#main/features/corpus/index';
import { readPage, readPairs } from '#main/features/corpus/index';
import { orient } from '#main/features/training/index';
import { TermList } from '#main/language/checks/index';
import { Habits } from '#main/language/links/index';
import { seededRandom, shuffle } from '#main/language/random';
import { sum } from '#main/language/sum';
import type { Store } from '#main/store/store';

/** More than `Habits` takes of any but the shortest pairs. */
const SAMPLE_SIZE = 60_000;
/** The sample is read in runs of this many pairs, spread over the corpora. */
const RUN = 500;
/** A change to fewer pairs than this is not worth learning again for. */
const LARGE_CHANGE = 100;
/** Both directions, and no more. */
const KEPT = 2;

/** Keeps the values last made, each until what it was made from changes. */
class Latest<Value> {
  private readonly values = new Map<string, Promise<Value>>();

  get(madeFrom: unknown[], make: () => Promise<Value>): Promise<Value> {
    const stamp = JSON.stringify(madeFrom);
    let value = this.values.get(stamp);
    if (!value) {
      this.values.set(stamp, (value = make()));
      value.catch(() => this.values.delete(stamp));
      for (const old of [...this.values.keys()].slice(0, -KEPT)) this.values.delete(old);
    }
    return value;
  }
}

const habits = new Latest<Habits>();
const termLists = new Latest<TermList>();

/** Changes whenever the corpora do, by `smallest` pairs or more. */
async function stampOf(store: Store, corpora: Corpus[], smallest: number): Promise<unknown[]> {
  const ids = corpora.map(({ id }) => id);
  const changes = (await listChanges(store)).filter(
    ({ corpusId, size, undone }) => !undone && size >= smallest && ids.includes(corpusId),
  );
  return [store.folder, ...[...corpora, ...changes].map(({ id, createdAt }) => [id, createdAt])];
}

async function samplePairs(store: Store, corpora: Corpus[]): Promise<TextPair[]> {
  const stride = RUN * Math.ceil(sum(corpora.map(({ size }) => size)) / SAMPLE_SIZE);
  const pairs: TextPair[] = [];
  for (const corpus of corpora) {
    let snapshot: string | undefined;
    for (let offset = 0; offset < corpus.size; offset += stride) {
      const filter = { verdict: 'kept' } as const;
      const page = await readPage(store, corpus, { filter, snapshot, offset, limit: RUN });
      pairs.push(...page.rows);
      snapshot = page.snapshot;
    }
  }
  return shuffle(pairs, seededRandom(1));
}

/** What the project's kept training pairs usually do, in one direction. */
export async function habitsOf(store: Store, direction: Direction): Promise<Habits> {
  const corpora = (await listCorpora(store)).filter(
    ({ kind, role }) => kind !== 'mono' && role === 'train',
  );
  return habits.get(
    [direction.from, await stampOf(store, corpora, LARGE_CHANGE)],
    async () => new Habits(orient(store, direction, await samplePairs(store, corpora))),
  );
}

async function getDictionary(store: Store, name: string): Promise<Corpus> {
  const corpus = await getCorpus(store, name);
  if (corpus.kind === 'dictionary') return corpus;
  throw new YantaError(
    'INVALID_INPUT',
    `"${corpus.name}" is not a dictionary. Import a term list with --dictionary, and name that.`,
  );
}

/** The kept entries of the dictionaries named, or of all. */
export async function termsOf(
  store: Store,
  direction: Direction,
  names?: string[],
): Promise<TermList> {
  const dictionaries = names
    ? await Promise.all(names.map((name) => getDictionary(store, name)))
    : (await listCorpora(store)).filter(({ kind }) => kind === 'dictionary');
  return termLists.get([direction.from, await stampOf(store, dictionaries, 0)], async () => {
    const batches: TextPair[][] = [];
    for (const dictionary of dictionaries) {
      for await (const pairs of readPairs(store, dictionary)) {
        batches.push(orient(store, direction, pairs));
      }
    }
    return new TermList(batches.flat(), direction);
  });
}
