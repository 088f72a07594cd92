import { endsSentence } from '#main/language/segment/index';
import type { Line } from './lines';

/** Lines drawn one under another. */
interface Block {
  lines: Line[];
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** Fewer lines side by side are taken for the cells of a table. */
const COLUMN_LINES = 6;
/** A page with more blocks is a table or a chart, and is read as it is drawn. */
const MAX_BLOCKS = 200;

export const overlap = (a: Line | Block, b: Line | Block): boolean =>
  a.left < b.right && b.left < a.right;
export const onOneRow = (a: Line, b: Line): boolean => Math.abs(a.y - b.y) < 0.5 * a.size;

/** Some programs, and OCR, draw the first line of every column, then the second, and so on. */
function untangleRows(lines: Line[]): Line[] {
  const rows: Line[][] = [];
  for (const line of lines) {
    const row = rows.at(-1);
    if (row && onOneRow(row[0], line)) row.push(line);
    else rows.push([line]);
  }
  const groups: { rows: Line[][]; starts: Line[] }[] = [];
  const columnOf = (line: Line, starts: Line[]): number =>
    starts.findLastIndex(({ left, size }) => line.left > left - 3 * size);
  for (const row of rows) {
    const group = groups.at(-1);
    const fits = (line: Line): boolean => {
      const column = group ? columnOf(line, group.starts) : -1;
      return column >= 0 && line.right < (group?.starts.at(column + 1)?.left ?? Infinity);
    };
    if (group && group.starts.length > 1 && group.starts.length < 6 && row.every(fits)) {
      group.rows.push(row);
    } else groups.push({ rows: [row], starts: row.toSorted((a, b) => a.left - b.left) });
  }
  return groups.flatMap(({ rows: members, starts }) => {
    const shared = members.filter((row) => row.length > 1);
    const cells = shared.flat();
    const running = cells.filter(({ text }) => text.split(' ').length > 3 && !endsSentence(text));
    const hasStops = cells.some(({ text }) => endsSentence(text));
    const isProse = shared.length >= COLUMN_LINES && running.length > cells.length / 2 && hasStops;
    const all = members.flat();
    return isProse ? all.sort((a, b) => columnOf(a, starts) - columnOf(b, starts)) : all;
  });
}

function toBlocks(lines: Line[]): Block[] {
  const blocks: Block[] = [];
  for (const line of lines) {
    const { left, right, y, size } = line;
    const block = blocks.at(-1);
    if (block && y > block.bottom && y - block.bottom < 3.5 * size && overlap(block, line)) {
      block.lines.push(line);
      block.left = Math.min(block.left, left);
      block.right = Math.max(block.right, right);
      block.bottom = y;
    } else blocks.push({ lines: [line], left, right, top: y, bottom: y });
  }
  return blocks;
}

function precedes(a: Block, b: Block): boolean {
  if (overlap(a, b)) return a.bottom < b.top;
  const areColumns = Math.min(a.lines.length, b.lines.length) >= COLUMN_LINES;
  return areColumns && a.right <= b.left && a.top < b.bottom && b.top < a.bottom;
}

/**
 * The order of drawing is nearly always that of reading, and alone keeps a table's cells whole. It
 * yields only where a block lies above another, or a column left of one (after Breuel 2003).
 */
export function inReadingOrder(lines: Line[]): Line[] {
  const blocks = toBlocks(untangleRows(lines));
  if (blocks.length > MAX_BLOCKS) return blocks.flatMap((block) => block.lines);
  const ordered: Block[] = [];
  const seen = new Set<Block>();
  const place = (block: Block): void => {
    if (seen.has(block)) return;
    seen.add(block);
    for (const other of blocks) if (precedes(other, block)) place(other);
    ordered.push(block);
  };
  blocks.forEach(place);
  return ordered.flatMap((block) => block.lines);
}
