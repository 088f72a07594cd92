import type { Slip } from '#main/contract/cleaning';
import type { Corpus } from '#main/contract/corpus';
import { countOf } from '#main/contract/counts';
import { changePairs, pairIds, readTargets, type PairPatch } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import type { Store } from '#main/store/store';

const BATCH_SIZE = 4096;

type TargetPatch = PairPatch<'editedTarget' | 'currentTarget'>;

async function* shiftedTargets(
  store: Store,
  corpus: Corpus,
  slips: Slip[],
): AsyncGenerator<TargetPatch[]> {
  const { first } = pairIds(corpus.id);
  // A batch is written only once the next has been read, since they may border on each other.
  let waiting: TargetPatch[] = [];
  for (const { start, length, offset } of slips) {
    for (let done = 0; done < length; done += BATCH_SIZE) {
      const ids = Array.from(
        { length: Math.min(BATCH_SIZE, length - done) },
        (_, at) => first + start + done + at,
      );
      const targets = await readTargets(
        store,
        ids.map((id) => id + offset),
      );
      yield waiting;
      waiting = ids.map((id) => {
        const [editedTarget, currentTarget] = targets.get(id + offset) ?? ['', ''];
        return { id, editedTarget, currentTarget };
      });
    }
  }
  yield waiting;
}

/** Moves each translation of these runs to its source, as one edit, and says what it did. */
export async function mendSlips(
  context: JobContext,
  corpus: Corpus,
  slips: Slip[],
): Promise<string> {
  if (slips.length === 0) return 'No run had slipped, so none was mended.';
  const runs = countOf(slips.length, 'slipped run');
  const { size } = await changePairs(
    context,
    { corpus, label: `Mend ${runs}`, columns: ['editedTarget', 'currentTarget'] },
    shiftedTargets(context.store, corpus, slips),
  );
  return `Mended ${runs}: ${countOf(size, 'translation')} moved by one line.`;
}
