import { METRIC_LABELS, metricName, type Scores } from '#main/contract/metrics';

const SCORE_WIDTH = 8;

/** A row for each system, then the signatures, which the systems share. */
export function scoreTable(systems: { system: string; scores: Scores }[]): string {
  const metrics = Object.keys(systems[0].scores).map((name) => metricName.parse(name));
  const rows = [
    ['', ...metrics.map((name) => METRIC_LABELS[name])],
    ...systems.map(({ system, scores }) => [
      system,
      ...metrics.map((name) => scores[name]?.score.toFixed(2) ?? ''),
    ]),
  ];
  const width = Math.max(...rows.map(([system]) => system.length));
  return [
    ...rows.map(
      ([system, ...cells]) =>
        system.padEnd(width) + cells.map((cell) => cell.padStart(SCORE_WIDTH)).join(''),
    ),
    '',
    ...metrics.map(
      (name) => METRIC_LABELS[name].padEnd(SCORE_WIDTH) + systems[0].scores[name]?.signature,
    ),
  ].join('\n');
}
