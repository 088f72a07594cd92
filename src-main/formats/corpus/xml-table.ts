import { decodeText } from '../text';
import { readXmlUnits, type WholeUnit } from '../xml-units';
import {
  badRow,
  formatRows,
  spaceOut,
  type OutRow,
  type OutTable,
  type Row,
  type SourceFile,
  type Table,
} from './table';

// eslint-disable-next-line no-control-regex
const CONTROLS = /[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]/g;

/** The `rows` of a format that is a list of XML units. */
export function xmlRows(
  file: SourceFile,
  encoding: string | undefined,
  unitNames: string[],
  toRows: (unit: WholeUnit) => Row | Row[],
): Table['rows'] {
  return async function* (onProgress) {
    const text = decodeText(file.read(onProgress), { name: file.name, encoding, markup: true });
    for await (const units of readXmlUnits(text, file.name, unitNames)) {
      yield units.flatMap((unit) =>
        'problem' in unit ? badRow(unit.line, unit.problem) : toRows(unit),
      );
    }
  };
}

export async function* writeXml(
  table: OutTable,
  head: string,
  format: (row: OutRow, index: number) => string,
  foot: string,
): AsyncGenerator<string> {
  yield `<?xml version="1.0" encoding="UTF-8"?>\n${head}\n`;
  yield* formatRows(table, ({ cells, tags }, index) => {
    const row = { cells: spaceOut(table, cells, CONTROLS, 'controls'), tags };
    return `${format(row, index)}\n`;
  });
  yield `${foot}\n`;
}
