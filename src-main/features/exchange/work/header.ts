import { isBlank, type Row } from '#main/formats/corpus/index';
import type { LanguageLabels } from '../language-labels';

const MOST_TITLE_ROWS = 6;

export interface TableTop {
  /** Lines above the table, such as its title. */
  titles: Row[];
  header?: Row;
  body: Row[];
}

function filledCells({ cells }: Row): string[] {
  return cells.filter((cell) => !isBlank(cell));
}

/** Both of the project's languages, or both roles: no pair of sentences looks like that. */
function isSureHeader(row: Row, labels: LanguageLabels): boolean {
  const meanings = new Set(row.cells.map((cell) => labels.meaningOf(cell)));
  return (meanings.has(0) && meanings.has(1)) || (meanings.has('source') && meanings.has('target'));
}

function isLikelyHeader(row: Row, labels: LanguageLabels): boolean {
  const cells = filledCells(row);
  const known = cells.filter((cell) => labels.meaningOf(cell) !== undefined);
  const sides = known
    .map((cell) => labels.meaningOf(cell))
    .filter((meaning) => typeof meaning === 'number');
  // "Nepali" beside "नेपाली" is a dictionary's entry, and "Text" beside "Text" a menu's.
  if (
    new Set(sides).size < sides.length ||
    new Set(cells.map((cell) => cell.toLowerCase())).size < cells.length
  )
    return false;
  if (known.length >= Math.min(2, cells.length)) return true;
  // A bare code may be a word, as "en" is in French.
  return sides.length === 1 && known[0].length > 3;
}

/** Tells the title and the header of a table from its body. `width` is its usual number of cells. */
export function findTop(
  rows: Row[],
  width: number,
  labels: LanguageLabels,
  header?: 'yes' | 'no',
): TableTop {
  if (header === 'no' || rows.length === 0) return { titles: [], body: rows };
  const top = rows.slice(0, MOST_TITLE_ROWS + 1);
  const full = top.findIndex((row) => row.problem ?? filledCells(row).length >= Math.min(2, width));
  let at = top.findIndex((row) => isSureHeader(row, labels));
  if (at < 0 && full >= 0 && !top[full].problem && (header || isLikelyHeader(top[full], labels)))
    at = full;
  if (at >= 0) return { titles: rows.slice(0, at), header: rows[at], body: rows.slice(at + 1) };
  // A row with an empty cell is a pair with an empty side, unless a blank line sets it apart.
  const setApart = full > 0 && top[full].line > top[full - 1].line + 1;
  const firstWide = top.findIndex((row) => row.problem ?? row.cells.length >= Math.min(2, width));
  const start = setApart ? full : Math.max(0, firstWide);
  return { titles: rows.slice(0, start), body: rows.slice(start) };
}
