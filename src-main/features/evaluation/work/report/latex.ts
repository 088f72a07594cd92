import { countOf } from '#main/contract/counts';
import type { Leaderboard, ReportTable } from '#main/contract/evaluation';
import { bestScore, formatCell } from '#main/contract/evaluation-tables';
import { METRIC_LABELS, metricName, polarity } from '#main/contract/metrics';

const COMMANDS: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  // At the start of a row, these would be read as arguments of the line break before it.
  '[': '{[}',
  '*': '{*}',
};

function escape(text: string): string {
  return text
    .replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => COMMANDS[sign] ?? `\\${sign}`)
    .replace(/\s+/g, ' ');
}

/** The cells are LaTeX already. */
function table(caption: string, [heading, ...rows]: string[][]): string {
  const line = (cells: string[]): string => `    ${cells.join(' & ')} \\\\`;
  return [
    '\\begin{table*}',
    '  \\centering',
    `  \\begin{tabular}{l${'r'.repeat(heading.length - 1)}}`,
    '    \\toprule',
    line(heading),
    '    \\midrule',
    ...rows.map(line),
    '    \\bottomrule',
    '  \\end{tabular}',
    `  \\caption{${caption}}`,
    '\\end{table*}',
  ].join('\n');
}

function scoreTable({ testSet, baseline, standings }: Leaderboard): string {
  const heading = metricName.options.map(
    (name) => METRIC_LABELS[name] + (polarity(name) < 0 ? '$\\downarrow$' : ''),
  );
  const rows = standings.map(({ system, scores, tests }) => [
    escape(system),
    ...metricName.options.map((name) => {
      const score = scores[name]?.score ?? 0;
      const text = score.toFixed(1);
      const clear = (tests[name]?.verdict ?? 'same') !== 'same';
      const shown = score === bestScore(standings, name) ? `\\textbf{${text}}` : text;
      return clear ? `${shown}\\rlap{$^\\dagger$}` : shown;
    }),
  ]);
  const { name, from, to, size } = testSet;
  const caption = [
    `Scores on ${escape(name)} (${from}$\\rightarrow$${to}, ${countOf(size, 'sentence')}).`,
    `$\\dagger$: differs from ${escape(baseline.system)} (paired bootstrap: $p<0.05$, and the 95\\% interval of the difference excludes 0).`,
  ];
  return table(caption.slice(0, standings.length).join(' '), [['System', ...heading], ...rows]);
}

export function latexReport(board: Leaderboard, human: ReportTable[]): string {
  const signatures = metricName.options.map(
    (name) => `% ${METRIC_LABELS[name]}|${board.baseline.scores[name]?.signature}`,
  );
  const others = human.map(({ title, note = '', columns, rows }) =>
    table(
      escape(`${title}. ${note}`.trim()),
      [columns, ...rows].map((row) => row.map((cell) => escape(formatCell(cell)))),
    ),
  );
  const preface = ['% Needs \\usepackage{booktabs}.', ...signatures].join('\n');
  return `${[preface, scoreTable(board), ...others].join('\n\n')}\n`;
}
