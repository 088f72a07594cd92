import { median } from '#main/language/statistics';
import type { Paragraph } from '../document';
import { findRunningLines } from '../running-lines';
import { RIGHT_TO_LEFT, type Line } from './lines';
import { measureLines, sameSize, toParagraphs } from './paragraphs';
import { inReadingOrder } from './reading-order';

export interface Page {
  lines: Line[];
  top: number;
  bottom: number;
}

/** The share of the page's height, at either end, in which headers and footers are sought. */
const MARGIN = 0.16;

function dropRunningLines(pages: Page[], bodySize: number): Line[][] {
  const margins = pages.flatMap(({ lines, top, bottom }) => {
    const heights = lines.map(({ y }) => y).sort((a, b) => a - b);
    return lines.flatMap((line) => {
      const isHigh = line.y - top < bottom - line.y;
      const distance = isHigh ? line.y - top : bottom - line.y;
      if (distance > MARGIN * (bottom - top)) return [];
      const outermost = heights[isHigh ? 0 : heights.length - 1];
      const slot = `${isHigh} ${Math.round(distance / 4)}`;
      const isHeading = line.size > bodySize && !sameSize(bodySize, line.size);
      return {
        ...line,
        line,
        slot,
        isHeading,
        isOutermost: Math.abs(line.y - outermost) < line.size / 2,
      };
    });
  });
  const running = new Set(findRunningLines(margins).map(({ line }) => line));
  return pages.map(({ lines }) => lines.filter((line) => !running.has(line)));
}

/** Where the footnotes start: small print that ends the page and opens with a number or a star. */
function footnoteStart(lines: Line[], bodySize: number): number {
  const small = lines.findLastIndex(({ size }) => size > bodySize || sameSize(bodySize, size)) + 1;
  const isNote = small > 0 && /^(?:\p{Nd}{1,3}|[*†]) ?\p{L}/u.test(lines.at(small)?.text ?? '');
  return isNote ? small : lines.length;
}

/** The paragraphs of the body, across columns and pages, and then the footnotes. */
export function layOut(pages: Page[]): Paragraph[] {
  const all = pages.flatMap(({ lines }) => lines);
  // A mirrored page reads from left to right.
  if (all.filter(({ text }) => RIGHT_TO_LEFT.test(text)).length > all.length / 2) {
    for (const line of all) [line.left, line.right] = [-line.right, -line.left];
  }
  const sizes = all.filter(({ text }) => text.length > 20).map(({ size }) => size);
  const bodySize = median(sizes);
  const parts = dropRunningLines(pages, bodySize).map((drawn) => {
    const lines = measureLines(inReadingOrder(drawn));
    const start = footnoteStart(lines, bodySize);
    return { body: lines.slice(0, start), notes: lines.slice(start) };
  });
  const body = parts.flatMap((part) => part.body);
  const notes = parts.flatMap((part) => part.notes);
  // The note's number goes, as its mark in the text did, and a bullet starts a paragraph.
  for (const note of notes)
    note.text = note.text.replace(/^(\p{Nd}{1,3}) ?(?=\p{Lu}|\p{Lo})/u, '• ');
  return [...toParagraphs(body), ...toParagraphs(notes)];
}
