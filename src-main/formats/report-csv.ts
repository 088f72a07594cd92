import { stringify } from 'csv-stringify/sync';

export type Cell = string | number | undefined;

/** With a byte-order mark for Excel, and an apostrophe before text that it would run as a formula. */
export function toCsv(rows: Cell[][]): string {
  return stringify(rows, {
    bom: true,
    record_delimiter: 'windows',
    quoted_match: /^\s|[\r\n;\t]/,
    cast: {
      number: (value) => String(Number(value.toFixed(4))),
      string: (text) => (/^[=+\-@\t\r]/.test(text) ? `'${text}` : text),
    },
  });
}
