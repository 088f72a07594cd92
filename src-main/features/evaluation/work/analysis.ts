import { formatCount } from '#main/contract/counts';
import type { Comparison, Evaluation, Leaderboard } from '#main/contract/evaluation';
import type { PhraseContest, ReportTable } from '#main/contract/evaluation';
import { METRIC_LABELS, polarity } from '#main/contract/metrics';
import { contestPhrases, groupByLength, groupByName } from '#main/language/comparison/index';
import { scoreByFrequency, type Group } from '#main/language/comparison/index';
import { createMetric, sumStatistics } from '#main/language/metrics/index';
import type { Store } from '#main/store/store';
import { readLeaderboard } from '../leaderboard';
import { listEvaluations, listTestSets, readNumbers, readOutputs, readSentences } from '../records';

const MOST_ORIGINS = 12;

const heading = (label: string, size: number): string => `${label} (${formatCount(size)})`;

async function byGroups(
  store: Store,
  { testSet, metric, standings }: Leaderboard,
  by: string,
  groups: Group[],
): Promise<ReportTable> {
  const scorer = createMetric(metric, testSet.options);
  const rows: ReportTable['rows'] = [];
  for (const { id, system } of standings) {
    const statistics = await readNumbers(store, id, metric, 'statistics');
    const sums = groups.map(({ positions }) => sumStatistics(statistics, testSet.size, positions));
    rows.push([system, ...sums.map((each) => scorer.corpusScore(each))]);
  }
  return {
    title: `${METRIC_LABELS[metric]} by ${by}`,
    note: 'In brackets, the number of sentences. A small group’s scores are mostly chance.',
    columns: ['System', ...groups.map(({ label, positions }) => heading(label, positions.length))],
    rows,
    polarity: polarity(metric),
  };
}

async function byFrequency(
  store: Store,
  { testSet, standings }: Leaderboard,
  references: string[],
): Promise<ReportTable> {
  const { wordCounts } = await store.db
    .selectFrom('testSets')
    .select('wordCounts')
    .where('id', '=', testSet.id)
    .executeTakeFirstOrThrow();
  const counts = new Map(JSON.parse(wordCounts) as [string, number][]);
  const outputs = await Promise.all(standings.map(({ id }) => readOutputs(store, id)));
  const bands = scoreByFrequency(references, outputs, counts.size > 0 ? counts : undefined);
  return {
    title: `Word accuracy by frequency in the ${counts.size > 0 ? 'training text' : 'references'}`,
    note: 'The F-measure of words that occur so many times there. In brackets, how many words of the references do.',
    columns: ['System', ...bands.map(({ label, words }) => heading(label, words))],
    rows: standings.map(({ system }, at) => [system, ...bands.map(({ scores }) => scores[at])]),
    polarity: 1,
  };
}

/** The same systems on the other test sets, where they were scored in the same way. */
async function byCorpus(store: Store, board: Leaderboard): Promise<ReportTable[]> {
  const { testSet, metric, baseline, standings } = board;
  const alike = (await listEvaluations(store)).filter(
    ({ to, system, scores }) =>
      to === testSet.to &&
      scores[metric]?.signature === baseline.scores[metric]?.signature &&
      standings.some((each) => each.system === system),
  );
  // An edited corpus has several test sets, which must not count twice.
  const testSets = [testSet, ...(await listTestSets(store))]
    .filter(({ id }) => alike.some(({ testSetId }) => testSetId === id))
    .filter(({ name }, at, all) => all.findIndex((each) => each.name === name) === at);
  if (testSets.length < 2) return [];

  const scorer = createMetric(metric, testSet.options);
  const together = async (own: (Evaluation | undefined)[]): Promise<number | string> => {
    let sums: number[] = [];
    for (const each of own) {
      if (!each) return '';
      const statistics = await readNumbers(store, each.id, metric, 'statistics');
      sums = sumStatistics(statistics, each.size).map((sum, at) => sum + (sums[at] ?? 0));
    }
    return scorer.corpusScore(sums);
  };
  const rows: ReportTable['rows'] = [];
  for (const { system } of standings) {
    const own = testSets.map(({ id }) =>
      alike.find((each) => each.testSetId === id && each.system === system),
    );
    rows.push([
      system,
      ...own.map((each) => each?.scores[metric]?.score ?? ''),
      await together(own),
    ]);
  }
  const columns = testSets.map(({ name, size }) => heading(name, size));
  return [
    {
      title: `${METRIC_LABELS[metric]} by corpus`,
      note: 'Systems of the same name on each test set, and on all of them as one.',
      columns: ['System', ...columns, 'Together'],
      rows,
      polarity: polarity(metric),
    },
  ];
}

export async function findBreakdowns(store: Store, comparison: Comparison): Promise<ReportTable[]> {
  const board = await readLeaderboard(store, comparison);
  const { references, origins } = await readSentences(store, board.testSet.id);
  const files = groupByName(origins, MOST_ORIGINS);
  return [
    await byGroups(store, board, 'words in the reference', groupByLength(references)),
    await byFrequency(store, board, references),
    ...(await byCorpus(store, board)),
    ...(files.length > 1 ? [await byGroups(store, board, 'the file of origin', files)] : []),
  ];
}

export async function findPhrases(store: Store, comparison: Comparison): Promise<PhraseContest[]> {
  const { testSet, baseline, standings } = await readLeaderboard(store, comparison);
  const { references } = await readSentences(store, testSet.id);
  const base = await readOutputs(store, baseline.id);
  const contests: PhraseContest[] = [];
  for (const { id, system } of standings) {
    if (id === baseline.id) continue;
    const phrases = contestPhrases(references, await readOutputs(store, id), base);
    contests.push({ system, baseline: baseline.system, ...phrases });
  }
  return contests;
}
