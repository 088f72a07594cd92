import type { ReadChoices } from '#main/contract/exchange';
import { LIMITS } from '../limits';
import { readLines } from '../lines';
import {
  badRow,
  formatRows,
  isBlank,
  type OutTable,
  type Row,
  type SourceFile,
  type Table,
} from './table';

function toRow(text: string, line: number): Row {
  if (isBlank(text)) return { line, cells: [] };
  let record: unknown;
  try {
    record = JSON.parse(text);
  } catch {
    return badRow(line, 'not valid JSON (each line must hold one whole object)');
  }
  if (typeof record !== 'object' || !record) return badRow(line, 'not a JSON object');
  // Hugging Face data sets nest the pair: {"translation": {"en": ..., "ne": ...}}.
  const { translation } = record as { translation?: unknown };
  const fields = typeof translation === 'object' && translation ? translation : record;
  const row = { line, cells: [] as string[], labels: [] as string[] };
  for (const [key, value] of Object.entries(fields).slice(0, LIMITS.columns)) {
    if (typeof value !== 'string' && typeof value !== 'number') continue;
    const cell = String(value);
    if (!cell.isWellFormed()) return badRow(line, `"${key}" holds half of a surrogate pair`);
    row.cells.push(cell);
    row.labels.push(Array.isArray(fields) ? String(Number(key) + 1) : key);
  }
  return row.cells.length > 0 ? row : badRow(line, 'the object holds no text');
}

export function openJsonl(file: SourceFile, { encoding }: ReadChoices): Table {
  return {
    format: 'JSONL',
    shape: 'records',
    async *rows(onProgress) {
      let line = 0;
      for await (const lines of readLines(file.read(onProgress), file.name, encoding)) {
        yield lines.map((text) => toRow(text, ++line));
      }
    },
  };
}

export function writeJsonl(table: OutTable): AsyncIterable<string> {
  return formatRows(table, ({ cells: [source, target = ''] }) => {
    // Some readers end a line at these, which JSON leaves bare.
    const json = JSON.stringify({ source, target }).replace(
      /[\u0085\u2028\u2029]/g,
      (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`,
    );
    return `${json}\n`;
  });
}
