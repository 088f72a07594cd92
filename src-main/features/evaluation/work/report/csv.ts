import type { Leaderboard, ReportTable } from '#main/contract/evaluation';
import { METRIC_LABELS, metricName } from '#main/contract/metrics';
import { toCsv, type Cell } from '#main/formats/report-csv';
import type { Store } from '#main/store/store';
import { readNumbers, readOutputs, readSentences } from '../../records';

/** A row for each system, with the columns of those human results that are about systems. */
export function scoresCsv(
  { testSet, baseline, standings }: Leaderboard,
  human: ReportTable[],
): string {
  const tables = human.filter(({ rows }) =>
    rows.some(([name]) => standings.some(({ system }) => system === name)),
  );
  const fields = ['', ' low', ' high', ' p', ' verdict', ' signature'];
  const heading = [
    ...['System', 'Test set', 'Sentences', 'Baseline'],
    ...metricName.options.flatMap((name) => fields.map((field) => METRIC_LABELS[name] + field)),
    ...tables.flatMap(({ title, columns }) => columns.slice(1).map((each) => `${title}: ${each}`)),
  ];
  const rows = standings.map(({ system, scores, tests }) => [
    ...[system, testSet.name, testSet.size, baseline.system],
    ...metricName.options.flatMap((name) => {
      const { score, interval, signature } = scores[name] ?? {};
      return [score, interval?.[0], interval?.[1], tests[name]?.p, tests[name]?.verdict, signature];
    }),
    ...tables.flatMap(({ columns, rows }) => {
      const own = rows.find(([name]) => name === system);
      return columns.slice(1).map((_, at) => own?.[at + 1]);
    }),
  ]);
  return toCsv([heading, ...rows]);
}

/** A row for each sentence of each system. */
export async function sentencesCsv(
  store: Store,
  { testSet, standings }: Leaderboard,
): Promise<string> {
  const { numbers, sources, references } = await readSentences(store, testSet.id);
  const labels = Object.values(METRIC_LABELS);
  const rows: Cell[][] = [['Sentence', 'System', 'Source', 'Reference', 'Output', ...labels]];
  for (const { id, system } of standings) {
    const scores = await Promise.all(
      metricName.options.map((name) => readNumbers(store, id, name, 'sentenceScores')),
    );
    (await readOutputs(store, id)).forEach((output, at) => {
      const own = scores.map((each) => each[at]);
      rows.push([numbers[at], system, sources[at], references[at], output, ...own]);
    });
  }
  return toCsv(rows);
}
