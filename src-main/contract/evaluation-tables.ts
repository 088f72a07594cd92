/** How figures are shown, alike in the studio, the terminal and the reports. */
import type { Evaluation, Leaderboard, ReportTable, Standing } from './evaluation';
import { describeTest, METRIC_LABELS, polarity, signed } from './metrics';
import type { MetricName, PairedTest, Score } from './metrics';

function best(values: unknown[], sign: 1 | -1): number | undefined {
  const numbers = values.filter((value) => typeof value === 'number');
  return numbers.length > 1 ? sign * Math.max(...numbers.map((value) => sign * value)) : undefined;
}

/** Best first; of equals, the one scored first. */
export function rankSystems(systems: Evaluation[], metric: MetricName): Evaluation[] {
  const merit = ({ scores }: Evaluation): number => polarity(metric) * (scores[metric]?.score ?? 0);
  return systems.toSorted((a, b) => merit(b) - merit(a) || a.id - b.id);
}

/** Undefined where nothing competes. */
export function bestScore(systems: Evaluation[], metric: MetricName): number | undefined {
  return best(
    systems.map(({ scores }) => scores[metric]?.score),
    polarity(metric),
  );
}

export function bestInColumn(table: ReportTable, column: number): number | undefined {
  const cells = table.rows.map((row) => row[column]);
  return table.polarity && best(cells, table.polarity);
}

/** "±1.3": half the width of the confidence interval. */
export function margin(score?: Score, digits = 1): string {
  return score?.interval ? `±${((score.interval[1] - score.interval[0]) / 2).toFixed(digits)}` : '';
}

/** Competing scores get one decimal, and other numbers at most three. */
export function formatCell(cell: string | number, table?: ReportTable): string {
  if (typeof cell === 'string') return cell;
  return table?.polarity ? cell.toFixed(1) : String(Number(cell.toFixed(3)));
}

export const CLEAR_DIFFERENCE =
  'A difference is clear only if its 95% interval leaves out zero and p is below 0.05.';

/** "chrF +1.21 (+0.43 to +2.05), p = 0.002" */
export function testFigures(metric: MetricName, { difference, interval, p }: PairedTest): string {
  const range = interval.map((end) => signed(end, 2)).join(' to ');
  return `${METRIC_LABELS[metric]} ${signed(difference, 2)} (${range}), p = ${p.toFixed(3)}`;
}

/** What the test says of a system, in words and then in figures. */
export function verdictOn({ tests }: Standing, { testSet, metric, baseline }: Leaderboard): string {
  const test = tests[metric];
  if (!test) return 'the baseline';
  return `${describeTest(test, baseline.system, testSet.size)}: ${testFigures(metric, test)}`;
}
