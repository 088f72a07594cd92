/**
 * Makes the accepted pairs a corpus. An earlier corpus that nobody has touched is replaced. One
 * that has a history stays: pairs that lost their link are rejected in it, as a step that can be
 * undone, and pairs that it lacks go into a corpus beside it.
 */
import type { Alignment, CorpusUpdate } from '#main/contract/alignment';
import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { changePairs, discardUnfinishedCorpora, getCorpusById } from '#main/features/corpus/index';
import { listChanges, listCorpora, pairIds } from '#main/features/corpus/index';
import { readCorpusSettings, stageCorpus, type PairPatch } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import { getAlignment } from '../records';
import { readAccepted, type AcceptedPair } from './accepted';

const FEATURE = 'alignment';
/** Leaves room for a number within the limit on names. */
const LONGEST_STEM = 74;

async function isUntouched(store: Store, id: number): Promise<boolean> {
  const corpus = await getCorpusById(store, id);
  return corpus.role === 'train' && (await listChanges(store, corpus)).length === 0;
}

async function freeName(store: Store, wanted: string): Promise<string> {
  const taken = new Set((await listCorpora(store)).map(({ name }) => name.toLowerCase()));
  let name = wanted;
  for (let n = 2; taken.has(name.toLowerCase()); n++)
    name = `${wanted.slice(0, LONGEST_STEM)} ${n}`;
  return name;
}

/** Rejects the pairs that lost their link, takes back those that regained it, and counts the former. */
async function withdraw(
  context: JobContext,
  corpus: Corpus,
  keys: string[],
  { accepted, rejected }: { accepted: Set<string>; rejected: Set<string> },
): Promise<number> {
  const { first, end } = pairIds(corpus.id);
  const earlier = new Set(await readCorpusSettings<number[]>(context.store, corpus, FEATURE));
  if (earlier.size === 0 && keys.every((key) => accepted.has(key))) return 0;
  const withdrawn: number[] = [];
  let count = 0;
  async function* patches(): AsyncGenerator<PairPatch<'verdict'>[]> {
    const rows = await context.store.db
      .selectFrom('pairs')
      .select(['id', 'verdict'])
      .select(({ fn }) => fn.coalesce('editedSource', 'editedTarget').as('edit'))
      .where('id', '>=', first)
      .where('id', '<', end)
      .execute();
    yield rows.flatMap(({ id, verdict, edit }): PairPatch<'verdict'>[] => {
      const key = keys[id - first];
      if (accepted.has(key)) {
        return earlier.has(id) && verdict === 'reject' ? [{ id, verdict: null }] : [];
      }
      if (earlier.has(id)) withdrawn.push(id);
      // A verdict or an edit in the corpus outranks the aligner's change of mind.
      if (earlier.has(id) || verdict || (edit !== null && !rejected.has(key.split('@')[0])))
        return [];
      withdrawn.push(id);
      count++;
      return [{ id, verdict: 'reject' }];
    });
  }
  const settings = { feature: FEATURE, value: withdrawn };
  const label = 'Follow the alignment';
  await changePairs(context, { corpus, label, columns: ['verdict'], settings }, patches());
  return count;
}

/** Stores `pairs`, and shows them in place of the `old` corpora in one step. */
async function replace(
  context: JobContext,
  alignment: Alignment,
  old: Corpus[],
  pairs: AcceptedPair[],
): Promise<Corpus | null> {
  const { store, jobId } = context;
  // No user can give a name with a slash.
  const hiddenName = (id: number | string): string => `${jobId}/${id}`;
  const origins = alignment.pairs.map(({ names }) => `${names.source} + ${names.target}`);
  const draft = { kind: 'parallel', role: 'train', language: null, origins } as const;
  const corpusId =
    pairs.length > 0 &&
    (await stageCorpus(context, { ...draft, name: hiddenName('new') }, [pairs]));
  await store.db.transaction().execute(async (db) => {
    const update = (id: number, name: string, pendingJob: number | null): Promise<unknown> =>
      db.updateTable('corpora').set({ name, pendingJob }).where('id', '=', id).execute();
    for (const { id, name } of old) {
      if (!(await isUntouched({ ...store, db }, id))) {
        throw new YantaError('BUSY', `"${name}" has changed in the meantime. Try again.`);
      }
      await update(id, hiddenName(id), jobId);
    }
    if (corpusId === false) return;
    await update(corpusId, await freeName({ ...store, db }, old[0]?.name ?? alignment.name), null);
    const keys = JSON.stringify(pairs.map(({ key }) => key));
    const made = { corpusId, alignmentId: alignment.id, keys };
    await db.insertInto('alignedCorpora').values(made).execute();
  });
  await discardUnfinishedCorpora(store, jobId);
  return corpusId === false ? null : getCorpusById(store, corpusId);
}

export async function makeCorpus(
  { id }: { id: number },
  context: JobContext,
): Promise<CorpusUpdate> {
  const { store, report } = context;
  report('Gathering the accepted pairs', 0);
  const alignment = await getAlignment(store, id);
  const { pairs, rejected } = await readAccepted(store.db, alignment);
  const accepted = new Set(pairs.map(({ key }) => key));
  const missing = new Set(accepted);
  const untouched: Corpus[] = [];
  const kept: string[] = [];
  let withdrawn = 0;
  for (const { id: corpusId } of alignment.corpora) {
    const corpus = await getCorpusById(store, corpusId);
    if (await isUntouched(store, corpusId)) {
      untouched.push(corpus);
      continue;
    }
    const made = store.db.selectFrom('alignedCorpora').select('keys');
    const row = await made.where('corpusId', '=', corpusId).executeTakeFirstOrThrow();
    const keys = JSON.parse(row.keys) as string[];
    for (const key of keys) missing.delete(key);
    kept.push(corpus.name);
    // Dev and test sets are frozen.
    if (corpus.role !== 'train') continue;
    withdrawn += await withdraw(context, corpus, keys, { accepted, rejected });
  }
  report('Storing the pairs', 0.5);
  const added = pairs.filter(({ key }) => missing.has(key));
  return { corpus: await replace(context, alignment, untouched, added), kept, withdrawn };
}
