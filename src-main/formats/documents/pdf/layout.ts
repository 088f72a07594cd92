import { endsSentence } from '#main/language/segment/index';
import type { Paragraph } from '../document';
import { findRunningLines } from '../running-lines';
import { BULLET, readsOn } from '../wrapping';
import { RIGHT_TO_LEFT, type Line } from './lines';
import { inReadingOrder, onOneRow, overlap } from './reading-order';

export interface Page {
  lines: Line[];
  top: number;
  bottom: number;
}

/** The share of the page's height, at either end, in which headers and footers are sought. */
const MARGIN = 0.16;
/** Lines above and below that tell where a column ends. */
const NEIGHBOURS = 30;
/** Of the usual distance between lines, and of a font's size. */
const PARAGRAPH_GAP = 1.2;
const SIZE_CHANGE = 0.07;

function quantile(values: number[], share: number): number | undefined {
  return values.sort((a, b) => a - b)[Math.floor(values.length * share)];
}

function dropRunningLines(pages: Page[]): Line[][] {
  const margins = pages.flatMap(({ lines, top, bottom }) => {
    const heights = lines.map(({ y }) => y).sort((a, b) => a - b);
    return lines.flatMap((line) => {
      const isHigh = line.y - top < bottom - line.y;
      const distance = isHigh ? line.y - top : bottom - line.y;
      if (distance > MARGIN * (bottom - top)) return [];
      const outermost = heights[isHigh ? 0 : heights.length - 1];
      const slot = `${isHigh} ${Math.round(distance / 4)}`;
      return { ...line, line, slot, isOutermost: Math.abs(line.y - outermost) < line.size / 2 };
    });
  });
  const running = new Set(findRunningLines(margins).map(({ line }) => line));
  return pages.map(({ lines }) => lines.filter((line) => !running.has(line)));
}

/** For each line, the room left between its end and the edge of its column. */
function measureRoom(lines: Line[], rooms: Map<Line, number>): void {
  const sorted = lines.toSorted((a, b) => a.y - b.y);
  sorted.forEach((line, index) => {
    const near = sorted.slice(Math.max(0, index - NEIGHBOURS), index + NEIGHBOURS);
    const beside = near.filter(({ left }) => left > line.right);
    const level = beside.filter(({ y }) => Math.abs(y - line.y) < 4 * line.size);
    const nextColumn = Math.min(...level.map(({ left }) => left));
    const column = near.filter((other) => overlap(line, other) && other.right < nextColumn);
    // Justified lines end together, wherever the rest of the page ends.
    const isJustified =
      line.right - line.left > 10 * line.size &&
      column.some(
        (other) =>
          other !== line &&
          Math.abs(other.y - line.y) < 2 * line.size &&
          Math.abs(other.right - line.right) < 0.03 * line.size,
      );
    const edge = Math.max(line.right, ...column.map(({ right }) => right));
    rooms.set(line, isJustified ? 0 : edge - line.right);
  });
}

/** Where the footnotes start: small print that ends the page and opens with a number or a star. */
function footnoteStart(lines: Line[], bodySize: number): number {
  const small = lines.findLastIndex(({ size }) => size > bodySize * (1 - SIZE_CHANGE)) + 1;
  const isNote = small > 0 && /^(?:\p{Nd}{1,3}|[*†]) ?\p{L}/u.test(lines.at(small)?.text ?? '');
  return isNote ? small : lines.length;
}

function toParagraphs(lines: Line[], rooms: Map<Line, number>): Paragraph[] {
  const sameSize = (a: Line, b: Line): boolean => Math.abs(a.size - b.size) < SIZE_CHANGE * a.size;
  const isUnder = (a: Line, b: Line): boolean =>
    a.page === b.page && b.y > a.y && !onOneRow(a, b) && overlap(a, b);
  const isFull = (line: Line, next: Line): boolean => {
    const word = ((next.right - next.left) * (next.text.search(/\s|$/) + 1)) / next.text.length;
    return (rooms.get(line) ?? 0) < 1.3 * word + line.size;
  };

  // The usual step from a line to the next, in ems, for each size of type.
  const steps = new Map<number, number[]>();
  lines.forEach((next, index) => {
    const line = lines[index - 1];
    if (index === 0 || !isUnder(line, next) || !sameSize(line, next)) return;
    if (endsSentence(line.text) || !isFull(line, next)) return;
    const known = steps.get(Math.round(line.size)) ?? [];
    known.push((next.y - line.y) / line.size);
    steps.set(Math.round(line.size), known);
  });
  const leadings = new Map([...steps].map(([size, all]) => [size, quantile(all, 0.5) ?? 0]));

  const continues = (line: Line, next: Line): boolean => {
    if (!sameSize(line, next)) return false;
    const full = isFull(line, next);
    const startsSmall = /^\p{Ll}/u.test(next.text);
    if (line.isBold !== next.isBold && !startsSmall && !(full && line.isBold)) return false;
    const isNarrow = line.right - line.left < 10 * line.size;
    if (!isUnder(line, next)) {
      const isNextCell = line.page === next.page && line.y - next.y < 3 * line.size;
      return !isNextCell && !isNarrow && readsOn(line.text, next.text, full);
    }
    const step = (next.y - line.y) / line.size;
    const leading = Math.min(leadings.get(Math.round(line.size)) ?? 1.4, 2.6);
    // A wide gap within a sentence is a picture, or a part with wider spacing.
    if (step > PARAGRAPH_GAP * leading) {
      return full && !isNarrow && startsSmall && readsOn(line.text, next.text, false);
    }
    const isIndented = endsSentence(line.text) && next.left - line.left > 0.8 * line.size;
    return (
      !(isIndented && !startsSmall && /^\p{L}/u.test(line.text)) &&
      readsOn(line.text, next.text, full)
    );
  };

  const paragraphs: Paragraph[] = [];
  lines.forEach((line, index) => {
    const { text, page } = line;
    if (index > 0 && continues(lines[index - 1], line)) paragraphs.at(-1)?.push({ text, page });
    else paragraphs.push([{ text: text.replace(BULLET, ''), page }]);
  });
  return paragraphs;
}

/** The paragraphs of the body, across columns and pages, and then the footnotes. */
export function layOut(pages: Page[]): Paragraph[] {
  const all = pages.flatMap(({ lines }) => lines);
  // A mirrored page reads from left to right.
  if (all.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > all.length / 2) {
    for (const line of all) [line.left, line.right] = [-line.right, -line.left];
  }
  const sizes = all.filter(({ text }) => text.length > 20).map(({ size }) => size);
  const bodySize = quantile(sizes, 0.6) ?? 0;
  const rooms = new Map<Line, number>();
  const parts = dropRunningLines(pages).map((drawn) => {
    measureRoom(drawn, rooms);
    const lines = inReadingOrder(drawn);
    const start = footnoteStart(lines, bodySize);
    return { body: lines.slice(0, start), notes: lines.slice(start) };
  });
  const body = parts.flatMap((part) => part.body);
  const notes = parts.flatMap((part) => part.notes);
  for (const note of notes)
    note.text = note.text.replace(/^(\p{Nd}{1,3}) ?(?=\p{Lu}|\p{Lo})/u, '• ');
  return [...toParagraphs(body, rooms), ...toParagraphs(notes, rooms)];
}
