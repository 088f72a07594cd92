import type { ReadChoices } from '#main/contract/exchange';

/** A file on disk or in a zip. */
export interface SourceFile {
  /** What messages call it: its name, or its path within a folder or zip. */
  name: string;
  /** Absent for a member of a zip. */
  path?: string;
  size: number;
  read(onProgress?: OnProgress): AsyncIterable<Uint8Array>;
}

export type OnProgress = (fraction: number) => void;

export type Dialect = 'tmx' | 'xliff1' | 'xliff2';

/** A segment as its file had it. */
export interface InlineTags {
  dialect: Dialect;
  xml: string;
  /** XLIFF 2 keeps the original document's codes beside the segment, by id. */
  data?: Record<string, string>;
}

/** One line, row or translation unit. */
export interface Row {
  line: number;
  cells: string[];
  /** The language or key of each cell, in formats that name them. */
  labels?: string[];
  /** Set where a cell has inline tags. */
  tags?: (InlineTags | undefined)[];
  /** Why the row cannot be read. */
  problem?: string;
}

/**
 * - `lines`: a column for each line-aligned file.
 * - `delimited`: columns by position, perhaps under a header; a stray separator shifts them.
 * - `sheet`: the same, but cells cannot shift.
 * - `records`: cells under free keys.
 * - `units`: cells under language codes. A unit that lacks a side is untranslated.
 * - `terms`: the same, with synonyms, the preferred one first.
 */
export type Shape = 'lines' | 'delimited' | 'sheet' | 'records' | 'units' | 'terms';

export function namesLanguages(shape: Shape): boolean {
  return shape === 'units' || shape === 'terms';
}

/** Whether cells go by position, perhaps under a header. */
export function isGrid(shape: Shape): boolean {
  return shape === 'delimited' || shape === 'sheet';
}

/** Every corpus format is read as a table, so that columns and languages are settled once. */
export interface Table {
  format: string;
  shape: Shape;
  /** Starts from the top each time. */
  rows(onProgress?: OnProgress): AsyncIterable<Row[]> | Iterable<Row[]>;
  /** A workbook's sheets, and the one that is read. */
  sheets?: string[];
  sheet?: string;
  /** What the user should know about how the file was read. */
  notes?: string[];
}

export type TableReader = (file: SourceFile, choices: ReadChoices) => Table | Promise<Table>;

/** A pair on its way out, or one line of monolingual text. */
export interface OutRow {
  cells: string[];
  tags?: (InlineTags | undefined)[];
}

export interface OutTable {
  name: string;
  /** One for each cell. */
  languages: string[];
  /** Starts from the top each time. */
  rows(): AsyncIterable<OutRow[]>;
  /** Counts a row that the format cannot hold as it is. */
  lose(what: Loss): void;
}

export type Loss = 'breaks' | 'controls' | 'half-empty' | 'tags';

export type TableWriter = (table: OutTable) => AsyncIterable<string | Uint8Array>;

export function badRow(line: number, problem: string): Row {
  return { line, cells: [], problem };
}

export function isBlank(text: string | undefined): boolean {
  return !text || !/\S/.test(text);
}

/** Very long rows cut a sample short, to bound its memory. */
const SAMPLE_CHARACTERS = 4_000_000;

/** Up to `count` rows from the top of a table, without blank ones, and whether that is all. */
export async function firstRows(
  table: Pick<Table, 'rows'>,
  count: number,
): Promise<{ rows: Row[]; whole: boolean }> {
  const rows: Row[] = [];
  let characters = 0;
  for await (const batch of table.rows()) {
    for (const row of batch) {
      if (!row.problem && row.cells.every(isBlank)) continue;
      if (rows.length === count || characters > SAMPLE_CHARACTERS) return { rows, whole: false };
      rows.push(row);
      for (const cell of row.cells) characters += cell.length;
    }
  }
  return { rows, whole: true };
}

/** Streams a table as text, a batch at a time. `index` counts rows from 0. */
export async function* formatRows(
  table: OutTable,
  format: (row: OutRow, index: number) => string,
): AsyncGenerator<string> {
  let index = 0;
  for await (const rows of table.rows()) yield rows.map((row) => format(row, index++)).join('');
}

/** A row's cells with a space for each character that the format cannot hold. */
export function spaceOut(table: OutTable, cells: string[], signs: RegExp, loss: Loss): string[] {
  const held = cells.map((cell) => cell.replace(signs, ' '));
  if (held.some((cell, column) => cell !== cells[column])) table.lose(loss);
  return held;
}
