import { median } from '#main/language/statistics';
import { endsSentence } from '#main/language/segment/index';
import type { Paragraph } from '../document';
import { BULLET, readsOn } from '../wrapping';
import type { Line } from './lines';
import { onOneRow, overlap } from './reading-order';

/** Lines above and below that tell where a column ends. */
const NEIGHBOURS = 30;
/** A step this much over the usual one parts two paragraphs. */
const PARAGRAPH_GAP = 1.2;
/** In ems. */
const DEFAULT_LEADING = 1.4;
const MAX_LEADING = 2.6;
const INDENT = 0.8;
const NARROW = 10;

export interface MeasuredLine extends Line {
  /** Between the line's end and the edge of its column. */
  room: number;
  /** It ends just where the line above or below does. */
  isJustified: boolean;
}

export const sameSize = (a: number, b: number): boolean => Math.abs(a - b) < 0.07 * a;
const isNarrow = ({ left, right, size }: Line): boolean => right - left < NARROW * size;
const isUnder = (a: Line, b: Line): boolean =>
  a.page === b.page && b.y > a.y && !onOneRow(a, b) && overlap(a, b);

/** Measures the lines of one page, and keeps their order. */
export function measureLines(lines: Line[]): MeasuredLine[] {
  const measured = lines.map((line) => ({ ...line, room: 0, isJustified: false }));
  measured
    .toSorted((a, b) => a.y - b.y)
    .forEach((line, index, sorted) => {
      const near = sorted.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
      const within = (ems: number): Line[] =>
        near.filter((other) => other !== line && Math.abs(other.y - line.y) < ems * line.size);
      const beside = within(6).filter(({ left }) => left > line.right);
      const nextColumn = Math.min(...beside.map(({ left }) => left));
      const column = near.filter((other) => overlap(line, other) && other.right < nextColumn);
      line.isJustified =
        !isNarrow(line) &&
        within(MAX_LEADING).some(({ right }) => Math.abs(right - line.right) < 0.06 * line.size);
      const edge = Math.max(line.right, ...column.map(({ right }) => right));
      line.room = line.isJustified ? 0 : edge - line.right;
    });
  return measured;
}

function isFull(line: MeasuredLine, next: Line): boolean {
  const word = ((next.right - next.left) * (next.text.search(/\s|$/) + 1)) / next.text.length;
  return line.room < 1.3 * word + line.size;
}

/** The usual step from a line to the next within a paragraph, in ems, by the size of type. */
function measureLeading(lines: MeasuredLine[]): (size: number) => number {
  const steps = new Map<number, number[]>();
  lines.slice(1).forEach((next, index) => {
    const line = lines[index];
    if (!isUnder(line, next) || !sameSize(line.size, next.size)) return;
    if (endsSentence(line.text) || !isFull(line, next)) return;
    const known = steps.get(Math.round(line.size)) ?? [];
    known.push((next.y - line.y) / line.size);
    steps.set(Math.round(line.size), known);
  });
  const usual = median([...steps.values()].flat()) || DEFAULT_LEADING;
  const own = new Map(
    [...steps].map(([size, all]) => [size, all.length > 4 ? median(all) : usual]),
  );
  return (size) => Math.min(own.get(Math.round(size)) ?? usual, MAX_LEADING);
}

/** Some programs draw the space at which they wrapped a line, and none at a paragraph's end. */
function showsWraps(lines: MeasuredLine[]): boolean {
  const closed = lines.filter(({ text, room, size }) => room > 4 * size && endsSentence(text));
  return closed.filter((line) => line.endsWithSpace).length < 0.2 * closed.length;
}

/** An entry in a table of contents, without its row of dots and its page number. */
function withoutLeader(text: string): string {
  const start = text.search(/(?: ?\.){6}/);
  return start >= 0 && /^[. ]*\p{Nd}*$/u.test(text.slice(start)) ? text.slice(0, start) : text;
}

/** Joins lines, given in reading order, into paragraphs. */
export function toParagraphs(lines: MeasuredLine[]): Paragraph[] {
  const leading = measureLeading(lines);
  const trustsSpaces = showsWraps(lines);
  const isSetJustified = lines.filter((line) => line.isJustified).length > 0.4 * lines.length;

  const continues = (paragraph: MeasuredLine[], next: MeasuredLine): boolean => {
    const line = paragraph[paragraph.length - 1];
    if (!sameSize(line.size, next.size) || withoutLeader(line.text) !== line.text) return false;
    const startsSmall = /^\p{Ll}/u.test(next.text);
    const isLastOfJustified =
      isSetJustified && paragraph.at(-2)?.isJustified === true && line.room > line.size / 2;
    const full = (trustsSpaces && line.endsWithSpace) || (isFull(line, next) && !isLastOfJustified);
    if (line.isBold !== next.isBold && !startsSmall && !(full && line.isBold)) return false;

    if (!isUnder(line, next)) {
      const isNextCell = line.page === next.page && line.y - next.y < 3 * line.size;
      return !isNextCell && !isNarrow(line) && readsOn(line.text, next.text, full);
    }
    // A wide gap within a sentence is a picture, or a part with wider spacing.
    if (next.y - line.y > PARAGRAPH_GAP * leading(line.size) * line.size) {
      return full && !isNarrow(line) && readsOn(line.text, next.text, false);
    }
    // A second line may hang further in, and so may any line of centred or end-aligned text.
    const isIndented =
      next.left - line.left > INDENT * line.size &&
      paragraph.length > 1 &&
      /[\p{P}|]$/u.test(line.text);
    return !(isIndented && !startsSmall) && readsOn(line.text, next.text, full);
  };

  const paragraphs: MeasuredLine[][] = [];
  for (const line of lines) {
    const open = paragraphs.at(-1);
    if (open && continues(open, line)) open.push(line);
    else paragraphs.push([{ ...line, text: line.text.replace(BULLET, '') }]);
  }
  return paragraphs.map((paragraph) =>
    paragraph.map(({ text, page }) => ({ text: withoutLeader(text), page })),
  );
}
