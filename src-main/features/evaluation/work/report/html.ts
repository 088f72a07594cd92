import { countOf, formatCount } from '#main/contract/counts';
import { CAVEATS, type ComparedRow, type Leaderboard } from '#main/contract/evaluation';
import type { Phrase, PhraseContest, ReportTable } from '#main/contract/evaluation';
import {
  bestInColumn,
  bestScore,
  CLEAR_DIFFERENCE,
  formatCell,
  margin,
  verdictOn,
} from '#main/contract/evaluation-tables';
import { METRIC_LABELS, metricName } from '#main/contract/metrics';
import { markDifferences, type WordMark } from '#main/language/comparison/index';
import { textDirection } from '#main/language/direction';
import { markup, Markup } from './markup';

export interface Contents {
  board: Leaderboard;
  human: ReportTable[];
  breakdowns: ReportTable[];
  phrases: PhraseContest[];
  rows: ComparedRow[];
}

const SHOWN_PHRASES = 10;

const STYLE = new Markup(`
:root { color-scheme: light dark; --line: #8884; --muted: light-dark(#646b67, #9aa39e) }
body { max-width: 1200px; margin: 32px auto; padding: 0 24px; font: 14px/1.5 'Noto Sans', system-ui, sans-serif }
h1 { margin: 0; font-size: 22px } h2 { margin: 36px 0 4px; font-size: 17px } h3 { margin: 20px 0 0; font-size: 14px }
p { margin: 4px 0 } p, small, thead, .label { color: var(--muted) } code { font-size: 12px }
table { width: 100%; margin-top: 6px; border-collapse: collapse }
th, td { padding: 5px 8px; border-bottom: 1px solid var(--line); text-align: start; vertical-align: baseline; font-weight: 400 }
.number { text-align: end; font-variant-numeric: tabular-nums } td.number { white-space: nowrap } .best { font-weight: 700 }
.sentence { margin: 0; padding: 8px 0; border-bottom: 1px solid var(--line); display: grid; gap: 0 16px; grid-template-columns: 140px 1fr 48px; align-items: baseline; content-visibility: auto; contain-intrinsic-size: auto 200px }
.sentence dt { grid-column: 1; overflow-wrap: anywhere } .sentence dd { margin: 0 }
[dir] { line-height: 1.8; white-space: pre-wrap; overflow-wrap: anywhere }
mark { border-radius: 3px; color: inherit } .absent { background: #e5484d38 } .moved { background: #e0a83030 }
`);

function segment(text: string, lang: string, marks: WordMark[] = []): Markup {
  const parts = marks.map(
    ({ start, end, kind }, at) =>
      markup`${text.slice(marks[at - 1]?.end ?? 0, start)}<mark class="${kind}">${text.slice(start, end)}</mark>`,
  );
  const rest = text.slice(marks.at(-1)?.end ?? 0);
  return markup`<div lang="${lang}" dir="${textDirection(lang, text)}">${parts}${rest}</div>`;
}

const figure = (content: Markup | string, best: boolean): Markup =>
  markup`<td class="number${best && ' best'}">${content}</td>`;

function table([first, ...columns]: string[], rows: Markup[]): Markup {
  const others = columns.map((column) => markup`<th class="number">${column}</th>`);
  const body = rows.map((row) => markup`<tr>${row}</tr>\n`);
  return markup`<table><thead><tr><th>${first}</th>${others}</tr></thead><tbody>\n${body}</tbody></table>\n`;
}

function leaderboard(board: Leaderboard): Markup {
  const { baseline, standings } = board;
  const rows = standings.map(({ system, scores }) => {
    const cells = metricName.options.map((name) => {
      const own = scores[name];
      const content = markup`${own?.score.toFixed(1)} <small>${margin(own)}</small>`;
      return figure(content, own?.score === bestScore(standings, name));
    });
    return markup`<th>${system}</th>${cells}`;
  });
  const notes = standings.map(
    (each) =>
      markup`<li><b>${each.system}</b>: ${verdictOn(each, board)}. ${each.caveat ? CAVEATS[each.caveat] : ''}</li>\n`,
  );
  const signatures = metricName.options.map(
    (name) => markup`<code>${METRIC_LABELS[name]}|${baseline.scores[name]?.signature}</code><br>\n`,
  );
  return markup`<h2>Scores</h2><p>With 95% confidence intervals. For TER, lower is better. ${CLEAR_DIFFERENCE}</p>
${table(['System', ...Object.values(METRIC_LABELS)], rows)}<ul>${notes}</ul><p>${signatures}</p>`;
}

function plainTable(given: ReportTable): Markup {
  const rows = given.rows.map(([name, ...cells]) => {
    const figures = cells.map((cell, at) =>
      figure(formatCell(cell, given), cell === bestInColumn(given, at + 1)),
    );
    return markup`<th>${name}</th>${figures}`;
  });
  return markup`<h3>${given.title}</h3><p>${given.note}</p>${table(given.columns, rows)}`;
}

function phraseTable(phrases: Phrase[], winner: string, loser: string, lang: string): Markup {
  const rows = phrases.slice(0, SHOWN_PHRASES).map(({ text, inReferences, own, other }) => {
    const counts = [inReferences, own, other].map((count) => figure(formatCount(count), false));
    return markup`<td>${segment(text, lang)}</td>${counts}`;
  });
  const list = table(['Phrase', 'In the references', winner, loser], rows);
  return markup`<details><summary>${winner}, against ${loser}</summary>${list}</details>\n`;
}

function sentence({ testSet, standings }: Leaderboard, row: ComparedRow): Markup {
  const { from, to } = testSet;
  const outputs = row.outputs.map(
    ({ text, score }, at) =>
      markup`<dt class="label">${standings[at].system}</dt><dd>${segment(text, to, markDifferences(text, row.reference))}</dd><dd class="number label">${score.toFixed(1)}</dd>`,
  );
  return markup`<dl class="sentence"><dt>Source ${row.number}</dt><dd>${segment(row.source, from)}</dd><dt>Reference</dt><dd>${segment(row.reference, to)}</dd>${outputs}</dl>\n`;
}

/** One file with no scripts, whose policy forbids it to load anything. */
export function htmlReport({ board, human, breakdowns, phrases, rows }: Contents): string {
  const { name, from, to, size } = board.testSet;
  const contests = phrases.map(({ system, baseline, ahead, behind }) => [
    phraseTable(ahead, system, baseline, to),
    phraseTable(behind, baseline, system, to),
  ]);
  const cut = rows.length < size && `The first ${formatCount(rows.length)}. `;
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${name}: systems compared</title><style>${STYLE}</style></head><body>
<h1>${name}</h1><p>${from} → ${to}, ${countOf(size, 'sentence')}</p>
${leaderboard(board)}
${human.length > 0 && markup`<h2>Human review</h2>${human.map(plainTable)}`}
<h2>Breakdowns</h2>${breakdowns.map(plainTable)}
${contests.length > 0 && markup`<h2>Phrases that one system gets right more often</h2>${contests}`}
<h2>Sentences</h2>
<p>${cut}With each one's ${METRIC_LABELS[board.metric]}, and the words that the reference <mark class="absent">lacks</mark> or <mark class="moved">has elsewhere</mark>.</p>
${rows.map((row) => sentence(board, row))}</body></html>
`.source;
}
