import { countPairs, type Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { defaultSetSize, type SplitRequest, type SplitResult } from '#main/contract/splits';
import { listCorpora, markHeldOut, publishCorpora } from '#main/features/corpus/index';
import { readHeldOutSentences } from './overlap';
import { Pool, type Draw } from './pool';
import { nameSet, quoteNames, stageSet, trainingCorpora, type Writer } from './sets';

function checkRequest({ dev, test, name, perCorpus }: SplitRequest): void {
  if (dev === 0 && test === 0) {
    throw new YantaError('INVALID_INPUT', 'Both sets would be empty. Give one of them some pairs.');
  }
  if (name !== undefined && perCorpus) {
    throw new YantaError(
      'INVALID_INPUT',
      'Sets for each corpus are named after it. Leave out the name.',
    );
  }
}

/** Draws a set from the pool, or says why it cannot. */
export function drawSet(pool: Pool, corpora: Corpus[], role: 'dev' | 'test', size: number): Draw {
  const draw = pool.draw(corpora, size);
  if (draw.members.length > 0) return draw;
  throw new YantaError(
    'INVALID_INPUT',
    `No ${role} set can be held out of ${quoteNames(corpora)}: too few of the kept pairs are translations that share no sentence with the rest. Import more pairs, or a ${role} set.`,
  );
}

/** Holds out frozen dev and test sets, mixed or for each corpus. */
export async function splitCorpora(
  writer: Writer,
  request: SplitRequest,
  onProgress?: (fraction: number) => void,
): Promise<SplitResult> {
  checkRequest(request);
  const { store } = writer;
  const corpora = await trainingCorpora(store, request.corpora);
  const heldOut = await readHeldOutSentences(store);
  // One pool for all, so that sets of different corpora cannot share a sentence either.
  const pool = await Pool.read(store, corpora, heldOut, request.seed, onProgress);
  const names = (await listCorpora(store)).map(({ name }) => name);
  const staged: { id: number; taken: number[] }[] = [];
  for (const sources of request.perCorpus ? corpora.map((corpus) => [corpus]) : [corpora]) {
    const kept = pool.sizeOf(sources);
    const fallback = Math.max(1, defaultSetSize(kept));
    const sizes = { dev: request.dev ?? fallback, test: request.test ?? fallback };
    if (sizes.dev + sizes.test >= kept) {
      throw new YantaError(
        'INVALID_INPUT',
        `Holding out ${countPairs(sizes.dev + sizes.test)} would leave nothing of the ${countPairs(kept)} kept in ${quoteNames(sources)}. Ask for smaller sets.`,
      );
    }
    for (const role of (['dev', 'test'] as const).filter((role) => sizes[role] > 0)) {
      const { members, taken } = drawSet(pool, sources, role, sizes[role]);
      const name = request.name ? `${request.name}-${role}` : nameSet(sources, role, names);
      names.push(name);
      staged.push({ id: await stageSet(writer, { name, role }, sources, members), taken });
    }
  }
  // Published first: should the marking fail, training still leaves these pairs out as overlap.
  const sets = await publishCorpora(
    store,
    staged.map(({ id }) => id),
  );
  await markHeldOut(
    writer,
    sets.map((set, index) => ({ set, ids: staged[index].taken })),
  );
  const taken = staged.reduce((sum, { taken }) => sum + taken.length, 0);
  return { sets, heldOut: taken, remaining: pool.remaining };
}
