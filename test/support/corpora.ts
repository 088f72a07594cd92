import type { Corpus, PairFilter } from '#main/contract/corpus';
import { createCorpus, readPage, readPairs, type NewCorpus } from '#main/features/corpus/index';
import type { StartedChange } from '#main/features/corpus/index';
import type { Store } from '#main/store/store';

/** Stores pairs as an import would. A third item is the index of the pair's origin. */
export function addCorpus(
  store: Store,
  name: string,
  pairs: [source: string, target: string, origin?: number][],
  options: Partial<NewCorpus> = {},
) {
  return createCorpus(
    { store, jobId: 0 },
    { name, kind: 'parallel', role: 'train', language: null, origins: [`${name}.tsv`], ...options },
    [pairs.map(([source, target, origin], index) => ({ source, target, origin, line: index + 1 }))],
  );
}

/** Pairs that share no sentence. */
export function numberedPairs(count: number, word = 'line') {
  return Array.from({ length: count }, (_, n): [string, string] => [
    `${word} ${n}`,
    `${word} पङ्क्ति ${n}`,
  ]);
}

export async function keptPairs(store: Store, corpus: Corpus) {
  const pairs: [string, string][] = [];
  for await (const batch of readPairs(store, corpus)) {
    for (const { source, target } of batch) pairs.push([source, target]);
  }
  return pairs;
}

/** Asks for a page until its search has finished, as the table does. */
export async function finishedPage(store: Store, corpus: Corpus, filter: PairFilter, offset = 0) {
  const request = { filter, offset, limit: 500 };
  let page = await readPage(store, corpus, request);
  while (!page.complete)
    page = await readPage(store, corpus, { ...request, snapshot: page.snapshot });
  return page;
}

export async function finished(starting: Promise<StartedChange>) {
  const started = await starting;
  return 'job' in started ? started.job.result : started.change;
}
