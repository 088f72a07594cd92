import type { Corpus } from '#main/contract/corpus';
import type { Model } from '#main/contract/training';
import { listCorpora } from '#main/features/corpus/index';
import type { Store } from '#main/store/store';

/** The training corpora that a model learned from and that the project still has. */
export async function corporaOf(store: Store, { setup, createdAt }: Model): Promise<Corpus[]> {
  const names = setup?.corpora ?? [];
  const training = (await listCorpora(store)).filter(
    (corpus) => corpus.role === 'train' && corpus.kind !== 'mono',
  );
  const named = training.filter(({ name }) => names.includes(name));
  if (named.length === names.length) return named;
  // One has been renamed or deleted, and any corpus that was there at the time may be it.
  return training.filter(
    (corpus) =>
      named.includes(corpus) || (corpus.kind === 'parallel' && corpus.createdAt < createdAt),
  );
}
