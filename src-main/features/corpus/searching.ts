import type { Corpus, PairFilter, PairRow, SearchOptions } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { Store } from '#main/store/store';
import { readRows } from './browsing';
import { getCorpus, listCorpora, summariseCorpus } from './catalogue';
import { PairList } from './pair-list';

export interface CorpusMatches {
  corpus: Corpus;
  /** Every pair found. */
  positions: Uint32Array;
  /** The first of them. */
  rows: PairRow[];
}

async function checkScore(store: Store, corpora: Corpus[], options: SearchOptions): Promise<void> {
  const { score, min, max } = options;
  if ((score ?? min ?? max) === undefined) return;
  const summaries = await Promise.all(corpora.map((corpus) => summariseCorpus(store, corpus)));
  const known = [...new Set(summaries.flatMap(({ scores }) => scores))];
  if (score !== undefined && known.includes(score)) return;
  throw new YantaError(
    'INVALID_INPUT',
    known.length > 0
      ? `--score must name one of ${known.join(', ')}.`
      : 'These pairs have no scores yet. Run "yanta clean" first.',
  );
}

/** Searches every corpus, or those named, to the end. `limit` counts rows over all of them. */
export async function searchProject(
  store: Store,
  search: string,
  options: SearchOptions,
): Promise<CorpusMatches[]> {
  const { side, verdict, rule, score, min, max } = options;
  const corpora = options.corpus
    ? await Promise.all([...new Set(options.corpus)].map((name) => getCorpus(store, name)))
    : await listCorpora(store);
  await checkScore(store, corpora, options);
  // A change passes the frozen sets by, unless they were named.
  const spareSets = options.apply && !options.corpus;
  const matches: CorpusMatches[] = [];
  let room = options.limit;
  for (const corpus of corpora.filter(({ role }) => role === 'train' || !spareSets)) {
    const origin =
      options.origin === undefined ? undefined : corpus.origins.indexOf(options.origin);
    const filter: PairFilter = { search, side, verdict, rule, origin };
    if (score !== undefined)
      Object.assign(filter, { score: { name: score, min, max }, order: 'score' });
    const list = await PairList.open(store.db, corpus, filter);
    await list.search();
    if (list.positions.length === 0) continue;
    const rows = await readRows(store, list, 0, room);
    room -= rows.length;
    matches.push({ corpus, positions: list.positions, rows });
  }
  return matches;
}
