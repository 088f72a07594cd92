import type { ReportTable } from '#main/contract/evaluation';
import { formatCell, margin } from '#main/contract/evaluation-tables';
import { METRIC_LABELS, metricName, type Scores } from '#main/contract/metrics';

/** The first column to the left, and the others to the right. */
export function textTable(rows: string[][]): string {
  const widths = rows[0].map((_, at) =>
    rows.reduce((most, row) => Math.max(most, row[at].length), 0),
  );
  const pad = (cell: string, at: number): string =>
    at === 0 ? cell.padEnd(widths[0]) : cell.padStart(widths[at]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}

export function reportTables(tables: ReportTable[]): string {
  const show = (table: ReportTable): string => {
    const rows = table.rows.map((row) => row.map((cell) => formatCell(cell, table)));
    return [table.title, textTable([table.columns, ...rows]), table.note]
      .filter(Boolean)
      .join('\n');
  };
  return tables.map(show).join('\n\n');
}

/** A row for each system, then any remarks, then the signatures, which the systems share. */
export function scoreTable(
  systems: { system: string; scores: Scores }[],
  remarks: string[] = [],
): string {
  const metrics = Object.keys(systems[0].scores).map((name) => metricName.parse(name));
  const rows = systems.map(({ system, scores }) => [
    system,
    ...metrics.map((name) => `${scores[name]?.score.toFixed(2)} ${margin(scores[name])}`.trim()),
  ]);
  const signatures = metrics.map(
    (name) => `${METRIC_LABELS[name]}|${systems[0].scores[name]?.signature}`,
  );
  const table = textTable([['', ...metrics.map((name) => METRIC_LABELS[name])], ...rows]);
  return [table, remarks.join('\n'), signatures.join('\n')].filter(Boolean).join('\n\n');
}
