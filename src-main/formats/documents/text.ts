import { readLines } from '../lines';
import { countLineFeeds, readText } from '../text';
import { checkLimit, DOCUMENT_LIMITS, type Paragraph, type Piece, type Source } from './document';
import { convertUnnamedPreeti } from './fonts';
import { findRunningLines } from './running-lines';
import { unwrap } from './wrapping';

const MARGIN_LINES = 2;

/** Text saved from a PDF keeps its pages, parted by form feeds, and their headers. */
function dropPageFurniture(lines: Piece[]): Piece[] {
  const pages: Piece[][] = [[]];
  for (const line of lines) {
    line.text.split('\f').forEach((text, index) => {
      if (index > 0) pages.push([]);
      pages[pages.length - 1].push({ ...line, text: text.trim(), page: pages.length });
    });
  }
  const margins = pages.flatMap((pieces, page) => {
    const filled = pieces.filter(({ text }) => text);
    return Object.entries({ top: filled, bottom: filled.toReversed() }).flatMap(([side, rows]) =>
      rows
        .slice(0, MARGIN_LINES)
        .map((piece, row) => ({ ...piece, piece, page, slot: side + row, isOutermost: row === 0 })),
    );
  });
  for (const { piece } of findRunningLines(margins)) piece.text = '';
  return pages.flatMap((pieces) =>
    pieces.slice(
      pieces.findIndex(({ text }) => text),
      pieces.findLastIndex(({ text }) => text) + 1,
    ),
  );
}

export async function readWhole(source: Source, markup = false): Promise<string> {
  const text = await readText(source.path, { name: source.name, markup });
  checkLimit(source, countLineFeeds(text), 'lines', DOCUMENT_LIMITS.lines);
  return text;
}

export async function readPlainText(source: Source): Promise<Paragraph[]> {
  const lines: Piece[] = [];
  for await (const batch of readLines(source.path, source.name)) {
    for (const text of batch) lines.push({ text, line: lines.length + 1 });
    checkLimit(source, lines.length, 'lines', DOCUMENT_LIMITS.lines);
  }
  convertUnnamedPreeti(lines, source);
  if (source.lines) return lines.map((line) => [line]);
  return unwrap(lines.some(({ text }) => text.includes('\f')) ? dropPageFurniture(lines) : lines);
}
