import { languageName } from './language-names';

/** Scripts that a language tag names as one, but Unicode as several. */
const COMPOUND_SCRIPTS: Partial<Record<string, string[]>> = {
  Hans: ['Hani'],
  Hant: ['Hani'],
  Jpan: ['Hani', 'Hira', 'Kana'],
  Kore: ['Hani', 'Hang'],
};
/** Frequent in English, and words of hardly any other language. */
const ENGLISH_WORD = /\b(the|and|you|that|with|this|have|what|they|which|from|were|his|she)\b/i;
/** Enough of a cell to tell its script. */
const CELL_LENGTH = 300;

function scriptLetters(tag: string): RegExp | undefined {
  const { script } = new Intl.Locale(tag).maximize();
  if (!script) return undefined;
  try {
    const names = COMPOUND_SCRIPTS[script] ?? [script];
    return new RegExp(`[${names.map((name) => `\\p{Script=${name}}`).join('')}]`, 'gu');
  } catch {
    // Tengwar, say, has a code but no place in Unicode.
    return undefined;
  }
}

function lettersOf(cells: string[]): string {
  return cells.map((cell) => cell.slice(0, CELL_LENGTH).replace(/[^\p{L}\p{M}]+/gu, '')).join('');
}

/** The share of the letters that are in a language's script, if both are known. */
function scriptShare(cells: string[], tag: string): number | undefined {
  const [letters, pattern] = [lettersOf(cells), scriptLetters(tag)];
  return letters && pattern ? 1 - letters.replace(pattern, '').length / letters.length : undefined;
}

export function scriptWarning(subject: string, cells: string[], tag: string): string | undefined {
  if ((scriptShare(cells, tag) ?? 1) >= 0.2) return undefined;
  return `${subject} was taken as ${languageName(tag)}, but little of it is in that language's usual script.`;
}

/** From 1 where a column is surely in the first language to -1 in the second; 0 if nothing tells. */
export function leaning(cells: string[], languages: string[]): number {
  const [first, second] = languages.map((tag) => scriptShare(cells, tag));
  if (first === undefined) return second === undefined ? 0 : 1 - 2 * second;
  return first - (second ?? 1 - first);
}

/** Whether two columns are plainly in the project's order, plainly reversed, or neither. */
export function directionOf(
  columns: string[][],
  languages: string[],
): 'straight' | 'reversed' | undefined {
  const [first, second] = columns.map((cells) => leaning(cells, languages));
  if (Math.abs(first - second) > 0.6) return first > second ? 'straight' : 'reversed';
  const english = languages.findIndex((tag) => /^en(-|$)/.test(tag));
  if (english < 0) return undefined;
  const hits = columns.map(
    (cells) => cells.filter((cell) => ENGLISH_WORD.test(cell.slice(0, CELL_LENGTH))).length,
  );
  const best = hits[0] > hits[1] ? 0 : 1;
  if (hits[best] < 3 + 5 * hits[1 - best] || hits[best] < columns[best].length / 10)
    return undefined;
  return best === english ? 'straight' : 'reversed';
}

/** False for a column of numbers, dates, ids or addresses. */
export function holdsText(cells: string[]): boolean {
  const filled = cells.map((cell) => cell.trim().slice(0, CELL_LENGTH)).filter(Boolean);
  const isCode = (cell: string): boolean =>
    !/\p{L}/u.test(cell) || /^(https?:\/\/|www\.)\S*$|^([A-Z\d]{1,4} )?(?=.*\d)[!-~]+$/.test(cell);
  return filled.filter(isCode).length < filled.length * 0.9;
}
