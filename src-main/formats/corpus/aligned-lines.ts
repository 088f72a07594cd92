import { countOf } from '#main/contract/counts';
import type { ReadChoices } from '#main/contract/exchange';
import { YantaError } from '#main/contract/errors';
import { readLines } from '../lines';
import { packZip } from '../zip';
import {
  formatRows,
  isBlank,
  spaceOut,
  type OnProgress,
  type OutTable,
  type Row,
  type SourceFile,
  type Table,
} from './table';

function unequalLengths(files: SourceFile[], counts: number[]): YantaError {
  const [source, target] = files.map(
    ({ name }, side) => `${name} has ${countOf(counts[side], 'line')}`,
  );
  return new YantaError(
    'INVALID_INPUT',
    `${source} but ${target}, so they cannot be paired line by line. Align them first.`,
    {
      problem: 'unequal-lines',
      source: files[0].path,
      target: files[1].path,
      sourceLines: counts[0],
      targetLines: counts[1],
    },
  );
}

async function* pairLines(
  files: SourceFile[],
  encoding?: string,
  onProgress?: OnProgress,
): AsyncGenerator<Row[]> {
  const readers = files.map((file, side) =>
    readLines(file.read(side === 0 ? onProgress : undefined), file.name, encoding),
  );
  const waiting: string[][] = files.map(() => []);
  let line = 0;
  try {
    for (;;) {
      for (const [side, reader] of readers.entries()) {
        if (waiting[side].length > 0) continue;
        const next = await reader.next();
        if (!next.done) waiting[side] = next.value;
      }
      const length = Math.min(...waiting.map((lines) => lines.length));
      if (length === 0) break;
      const [first, second] = waiting.map((lines) => lines.splice(0, length));
      yield first.map((text, at) => ({
        line: ++line,
        cells: second ? [text, second[at]] : [text],
      }));
    }
    // Blank lines at the end of one file shift nothing.
    const counts = waiting.map((lines) => line + lines.length);
    let textLeft = !waiting.flat().every(isBlank);
    for (const [side, reader] of readers.entries()) {
      for await (const lines of reader) {
        counts[side] += lines.length;
        textLeft ||= !lines.every(isBlank);
      }
    }
    if (textLeft) throw unequalLengths(files, counts);
  } finally {
    await Promise.all(readers.map((reader) => reader.return(undefined)));
  }
}

/** One file of one segment a line, or two side by side. */
export function openLines(files: SourceFile[], { encoding }: ReadChoices): Table {
  return {
    format: files.length === 1 ? 'Text' : 'Line-aligned text',
    shape: 'lines',
    rows: (onProgress) => pairLines(files, encoding, onProgress),
  };
}

export function writeLines(table: OutTable, column: number): AsyncIterable<string> {
  return formatRows(
    table,
    ({ cells }) => `${spaceOut(table, [cells[column]], /\r?\n|\r$/g, 'breaks')[0]}\n`,
  );
}

/** A zip as OPUS makes them, with members such as `name.en-ne.en`. */
export function writeMosesZip(table: OutTable): AsyncIterable<Uint8Array> {
  return packZip(
    table.languages.map((language, column) => ({
      name: `${table.name}.${table.languages.join('-')}.${language}`,
      content: () => writeLines(table, column),
    })),
  );
}
