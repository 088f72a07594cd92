/** Pairs that went into a dev or test set stay in their corpus, marked, so that exports leave them out. */
import type { Corpus } from '#main/contract/corpus';
import type { JobContext } from '#main/jobs/kind';
import { listCorpora } from './catalogue';
import { changePairs } from './history';
import { corpusIdOf } from './pair-ids';
import { selectPairs } from './reading';
import { exchangeSettings, readCorpusSettings } from './settings';

const FEATURE = 'heldOutIds';

type Writer = Pick<JobContext, 'store' | 'jobId'>;

async function setVerdicts(
  writer: Writer,
  label: string,
  ids: number[],
  verdict: 'held-out' | null,
): Promise<void> {
  for (const corpus of await listCorpora(writer.store)) {
    const patches = ids.filter((id) => corpusIdOf(id) === corpus.id).map((id) => ({ id, verdict }));
    if (patches.length === 0 || corpus.role !== 'train') continue;
    await changePairs(writer, { corpus, label, columns: ['verdict'] }, [patches]);
  }
}

/** Marks the pairs that were taken for each set, as one step in the history of each corpus. */
export async function markHeldOut(
  writer: Writer,
  sets: { set: Corpus; ids: number[] }[],
): Promise<void> {
  for (const { set, ids } of sets) {
    await exchangeSettings(writer.store.db, set.id, FEATURE, JSON.stringify(ids));
  }
  const label = `Hold out ${sets.map(({ set }) => set.name).join(', ')}`;
  const ids = sets.flatMap(({ ids }) => ids).sort((a, b) => a - b);
  await setVerdicts(writer, label, ids, 'held-out');
}

/** Gives the pairs of a set that is being deleted back to the corpora they came from. */
export async function releaseHeldOut(writer: Writer, set: Corpus): Promise<void> {
  const taken = (await readCorpusSettings<number[]>(writer.store, set, FEATURE)) ?? [];
  const rows = await selectPairs<[number, string | null]>(writer.store.db, 'verdict', taken);
  const ids = rows.filter(([, verdict]) => verdict === 'held-out').map(([id]) => id);
  await setVerdicts(writer, `Take back ${set.name}`, ids, null);
}
