import { countPairs } from '#main/contract/corpus';
import type { Change, Corpus, PairAction, TextPair } from '#main/contract/corpus';
import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import type { Database, Store } from '#main/store/store';
import { CHANGE_BATCH_SIZE, writeChange } from './history';
import { pairIds } from './pair-ids';
import type { ChangeableColumn, PairPatch } from './patching';
import { selectPairs, TEXT_COLUMNS } from './reading';

const TEXT = ['editedSource', 'editedTarget', 'currentSource', 'currentTarget'] as const;
const VERDICTS = { keep: 'keep', reject: 'reject', reset: null } as const;
const VERBS: Record<PairAction, string> = {
  keep: 'Keep',
  reject: 'Reject',
  reset: 'Clear the verdict on',
  swap: 'Swap the sides of',
  restore: 'Restore the imported text of',
};

function textPatch(
  id: number,
  source: string | null,
  target: string | null,
): PairPatch<(typeof TEXT)[number]> {
  return {
    id,
    editedSource: source,
    editedTarget: target,
    currentSource: source,
    currentTarget: target,
  };
}

/** A single pair goes by the number that the table shows for it. */
function namePair({ kind }: Corpus, position: number): string {
  return `${kind === 'mono' ? 'line' : 'pair'} ${formatCount(position + 1)}`;
}

export function describeAction(corpus: Corpus, action: PairAction, positions: Uint32Array): string {
  const single = namePair(corpus, positions[0]);
  return `${VERBS[action]} ${positions.length === 1 ? single : countPairs(positions.length, corpus.kind)}`;
}

/** Does one thing to many pairs, as one step of history. Without a job, pass a transaction. */
export function applyAction(
  db: Database,
  jobId: number | null,
  { corpus, action, positions }: { corpus: Corpus; action: PairAction; positions: Uint32Array },
  onProgress?: (fraction: number) => void,
): Promise<Change> {
  if (action === 'swap' && corpus.kind === 'mono') {
    throw new YantaError(
      'INVALID_INPUT',
      `"${corpus.name}" is monolingual: it has no sides to swap.`,
    );
  }
  const label = describeAction(corpus, action, positions);
  const { first } = pairIds(corpus.id);

  function change<Column extends ChangeableColumn>(
    columns: Column[],
    toPatches: (ids: number[]) => PairPatch<Column>[] | Promise<PairPatch<Column>[]>,
  ): Promise<Change> {
    async function* batches(): AsyncGenerator<PairPatch<Column>[]> {
      const sorted = positions.toSorted();
      for (let start = 0; start < sorted.length; start += CHANGE_BATCH_SIZE) {
        onProgress?.(start / sorted.length);
        const batch = sorted.subarray(start, start + CHANGE_BATCH_SIZE);
        yield toPatches(Array.from(batch, (position) => first + position));
      }
    }
    return writeChange(db, jobId, { corpus, label, columns }, batches());
  }

  if (action === 'restore') {
    return change([...TEXT], (ids) => ids.map((id) => textPatch(id, null, null)));
  }
  if (action === 'swap') {
    // Each side was normalised as the wrong language, so the swap starts from before that.
    return change([...TEXT], async (ids) => {
      const rows = await selectPairs<[number, string, string]>(db, TEXT_COLUMNS.unnormalised, ids);
      return rows.map(([id, source, target]) => textPatch(id, target, source));
    });
  }
  return change(['verdict'], (ids) => ids.map((id) => ({ id, verdict: VERDICTS[action] })));
}

/** Replaces the text of one side of a pair, or of both. */
export function editPair(
  { db }: Store,
  corpus: Corpus,
  position: number,
  { source, target }: Partial<TextPair>,
): Promise<Change> {
  const columns = TEXT.filter(
    (column) => (column.endsWith('Source') ? source : target) !== undefined,
  );
  if (position >= corpus.size || columns.length === 0) {
    throw new YantaError('INVALID_INPUT', `Name a pair of "${corpus.name}", and its new text.`);
  }
  const label = `Edit ${namePair(corpus, position)}`;
  const patch = textPatch(
    pairIds(corpus.id).first + position,
    source?.toWellFormed() ?? null,
    target?.toWellFormed() ?? null,
  );
  return db
    .transaction()
    .execute((db) => writeChange(db, null, { corpus, label, columns }, [[patch]]));
}
