import { pipeline } from 'node:stream';
import { parse, type CsvError } from 'csv-parse';
import { parse as parseAll } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { SEPARATORS, type ReadChoices } from '#main/contract/exchange';
import { limitExceeded, LIMITS } from '../limits';
import { readLines } from '../lines';
import { countLineFeeds } from '../text';
import { openLines } from './aligned-lines';
import {
  badRow,
  firstRows,
  formatRows,
  spaceOut,
  type OutTable,
  type Row,
  type SourceFile,
  type Table,
} from './table';

const SAMPLE_LINES = 200;
const BATCH_CHARACTERS = 250_000;
/** Excel's way to name the separator in the first line. */
const SEPARATOR_HINT = /^sep=(.)$/i;
/** A spreadsheet takes such a cell for a formula unless an apostrophe comes first. */
const FORMULA = /^'*[=+\-@\t\r]/;
const OPEN_QUOTE = 'a quotation mark opens a cell and is not closed';

/** The commonest value, and how often it occurs. */
export function commonest(values: number[]): [value: number, count: number] {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, next) => (next[1] > best[1] ? next : best), [0, 0]);
}

/** The share of lines that a separator cuts into the same number of cells, less if it is prose. */
function separatorScore(sample: string[], separator: string): number {
  const rows = sample
    .join('\n')
    .replace(/"[^"]*"/g, 'x')
    .split('\n')
    .map((line) => line.split(separator));
  const cut = rows.filter((cells) => cells.length > 1);
  const [, agreeing] = commonest(cut.map((cells) => cells.length));
  const spaced = cut.filter((cells) => cells.slice(1).some((cell) => cell.startsWith(' ')));
  return (agreeing - spaced.length / 2) / rows.length;
}

function findSeparator(sample: string[], spreadsheet: boolean, named: boolean): string {
  const { tab, comma, semicolon, pipe, pipes } = SEPARATORS;
  const hint = SEPARATOR_HINT.exec(sample[0] ?? '');
  if (hint) return hint[1];
  for (const separator of [tab, pipes]) {
    const holding = sample.filter((line) => line.includes(separator)).length;
    if (!spreadsheet && holding >= sample.length / 2) return separator;
  }
  // In a file that does not call itself a table, commas are only punctuation.
  if (!named) return tab;
  const [best] = [tab, semicolon, comma, pipe]
    .map((separator) => ({ separator, score: separatorScore(sample, separator) }))
    .sort((a, b) => b.score - a.score);
  return best.score > 0 && (spreadsheet || best.score > 0.5)
    ? best.separator
    : spreadsheet
      ? comma
      : tab;
}

function parsesStrictly(text: string, delimiter: string): boolean {
  try {
    parseAll(text, {
      delimiter,
      ltrim: delimiter !== SEPARATORS.tab,
      record_delimiter: '\n',
      relax_column_count: true,
    });
    return true;
  } catch (error) {
    // A sample may stop inside a cell.
    return (
      (error as CsvError).code === 'CSV_QUOTE_NOT_CLOSED' &&
      countLineFeeds(text) >= SAMPLE_LINES - 1
    );
  }
}

/** Corpus TSV has no quoting, but a spreadsheet that saves with tabs quotes as it does in CSV. */
function isQuoted(sample: string[], separator: string): boolean {
  const cells = sample.flatMap((line) => line.split(separator)).filter(Boolean);
  const doubled = cells.some((cell) => /^".*"".*"$/.test(cell));
  const allQuoted = cells.length > 4 && cells.every((cell) => /^"[^"]*"$|^[\d.]+$/.test(cell));
  return (doubled || allQuoted) && parsesStrictly(sample.join('\n'), separator);
}

async function* splitPlain(
  lines: AsyncIterable<string[]>,
  separator: string,
): AsyncGenerator<Row[]> {
  let line = 0;
  for await (const batch of lines) {
    yield batch.map((text) => ({ line: ++line, cells: text.split(separator, LIMITS.columns) }));
  }
}

async function* splitQuoted(
  lines: AsyncIterable<string[]>,
  delimiter: string,
  name: string,
): AsyncGenerator<Row[]> {
  let line = 1;
  let unclosed = false;
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    raw: true,
    ltrim: delimiter !== SEPARATORS.tab,
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: LIMITS.unitLength,
    skip_records_with_error: true,
    on_skip: (error) => {
      if (error?.code !== 'CSV_QUOTE_NOT_CLOSED') {
        throw limitExceeded(`${name}, from line ${line},`, 'bytes in a row', LIMITS.unitLength);
      }
      unclosed = true;
    },
  });
  async function* text(): AsyncGenerator<string> {
    for await (const batch of lines) yield `${batch.join('\n')}\n`;
  }
  const records: AsyncIterable<{ record: string[]; raw: string }> = pipeline(
    text,
    parser,
    () => {},
  );
  let rows: Row[] = [];
  let characters = 0;
  for await (const { record, raw } of records) {
    const span = countLineFeeds(raw);
    // Stray quotation marks are let through, unless they would run several rows together.
    if (span > 1 && !parsesStrictly(raw, delimiter)) {
      rows.push(badRow(line, `${OPEN_QUOTE} before line ${line + span - 1}`));
    } else {
      rows.push({ line, cells: record.slice(0, LIMITS.columns).map(unguardFormula) });
    }
    line += span;
    if ((characters += raw.length) < BATCH_CHARACTERS) continue;
    yield rows;
    [rows, characters] = [[], 0];
  }
  if (unclosed) rows.push(badRow(line, `${OPEN_QUOTE} before the end of the file`));
  yield rows;
}

function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

function unguardFormula(cell: string): string {
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}

/** CSV, TSV, and plain text that holds both languages on each line. */
export async function openDelimited(file: SourceFile, choices: ReadChoices): Promise<Table> {
  const lines = (onProgress?: (fraction: number) => void): AsyncIterable<string[]> =>
    readLines(file.read(onProgress), file.name, choices.encoding);
  const top = await firstRows(openLines([file], choices), SAMPLE_LINES);
  const sample = top.rows.map(({ cells }) => cells[0]);
  const spreadsheet = /\.csv(\.gz)?$/i.test(file.name);
  const separator = choices.separator
    ? SEPARATORS[choices.separator]
    : findSeparator(sample, spreadsheet, /\.(csv|tsv|tab)(\.gz)?$/i.test(file.name));
  const plain = separator === SEPARATORS.tab || separator === SEPARATORS.pipes;
  const quoted = spreadsheet || !plain || isQuoted(sample, separator);
  const hinted = SEPARATOR_HINT.test(sample[0] ?? '');
  return {
    format: quoted ? 'CSV' : 'TSV',
    shape: 'delimited',
    async *rows(onProgress) {
      const batches = quoted
        ? splitQuoted(lines(onProgress), separator, file.name)
        : splitPlain(lines(onProgress), separator);
      for await (const rows of batches) yield hinted ? rows.filter((row) => row.line > 1) : rows;
    },
  };
}

export function writeTsv(table: OutTable): AsyncIterable<string> {
  return formatRows(
    table,
    ({ cells }) => `${spaceOut(table, cells, /\r?\n|\r$|\t/g, 'breaks').join('\t')}\n`,
  );
}

export async function* writeCsv(table: OutTable): AsyncGenerator<string> {
  const options = { record_delimiter: 'windows', quoted_match: /^\s|[\r\n;\t]/ };
  // Excel reads UTF-8 only after a byte-order mark.
  yield stringify([table.languages], { ...options, bom: true });
  for await (const rows of table.rows()) {
    yield stringify(
      rows.map(({ cells }) => cells.map(guardFormula)),
      options,
    );
  }
}
