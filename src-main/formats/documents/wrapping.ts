import { endsSentence, startsWithClauseLabel } from '#main/language/segment/index';
import type { Paragraph, Piece } from './document';

export const BULLET = /^(?:[•◦▪■●○‣⁃➢►✓\uf0a7\uf0b7\uf0d8\uf0fc]\s*|[-*+–·]\s+)/u;

/**
 * Whether `next` goes on with the paragraph of `line`, given whether `line` is full: whether the
 * first word of `next` had no room on it.
 */
export function readsOn(line: string, next: string, isFull: boolean): boolean {
  if (BULLET.test(next) && !/^–/.test(next)) return false;
  const isClosed = endsSentence(line) || /(?:[ः:;—–]|[;,] (?:and|or|र|वा))$/.test(line.slice(-6));
  if (startsWithClauseLabel(next)) {
    // "… under sub-section" may wrap before "(2) of this Act".
    return isFull && !isClosed && !line.endsWith(',');
  }
  if (/\p{Ll}[-‐\u00ad]$/u.test(line.slice(-2))) return true;
  return isFull || (!isClosed && /^\p{Ll}/u.test(next));
}

/** Widths, in characters, at which people wrap text. */
const MIN_WIDTH = 24;
const MAX_WIDTH = 140;
/** Text may have been wrapped by its width on a screen rather than by a count of characters. */
const SLACK = 0.85;

function isFull(line: string, next: string, width: number): boolean {
  return line.length + 1 + next.search(/\s|$/) > width * SLACK;
}

/** The width at which the lines were wrapped, or undefined if each stands for itself. */
function wrapWidth(lines: Piece[]): number | undefined {
  const inner = lines.flatMap(({ text }, at) => {
    const next = lines.at(at + 1)?.text;
    return text && next ? [{ text, next }] : [];
  });
  const open = inner.filter(({ text }) => !endsSentence(text));
  const lengths = open.map(({ text }) => text.length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  if (width < MIN_WIDTH || width > MAX_WIDTH) return undefined;
  const full = open.filter(({ text, next }) => isFull(text, next, width)).length;
  const overlong = lines.filter(({ text }) => text.length > width * 1.3).length;
  const isPunctuated = lines.some(({ text }) => endsSentence(text));
  const isWrapped = isPunctuated && full > 0.35 * inner.length && overlong <= 0.05 * lines.length;
  return isWrapped ? width : undefined;
}

/** Groups lines into paragraphs, whether they were hard-wrapped or not. An empty line ends one. */
export function unwrap(rawLines: Piece[]): Paragraph[] {
  const lines = rawLines.map((line) => ({ ...line, text: line.text.trim() }));
  const width = wrapWidth(lines);
  const paragraphs: Paragraph[] = [];
  let open: Paragraph | undefined;
  for (const line of lines) {
    const last = open?.at(-1)?.text ?? '';
    // Without wrapping, a lower-case start shows something only in text that has capitals.
    const mayReadOn = width !== undefined || /^\P{L}{0,9}\p{Lu}/u.test(open?.[0].text ?? '');
    const full = width !== undefined && isFull(last, line.text, width);
    if (!line.text) open = undefined;
    else if (open && mayReadOn && readsOn(last, line.text, full)) open.push(line);
    else paragraphs.push((open = [{ ...line, text: line.text.replace(BULLET, '') }]));
  }
  return paragraphs;
}

/** Paragraphs from the text of one, which may hold line breaks that its author typed. */
export function splitAtBreaks(text: string): Paragraph[] {
  return unwrap(text.split('\n').map((line) => ({ text: line })));
}
