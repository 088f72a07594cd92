import { posix } from 'node:path';
import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import type { ReadChoices } from '#main/contract/exchange';
import { limitExceeded, LIMITS } from '../limits';
import { decodeText } from '../text';
import { childElements, escapeXml, localName, textContent, type XmlElement } from '../xml';
import { readXmlUnits } from '../xml-units';
import { packZip, type Zip } from '../zip';
import { memberFile } from './source-files';
import {
  firstRows,
  formatRows,
  type OnProgress,
  type OutTable,
  type Row,
  type Table,
} from './table';

// Spreadsheet libraries hold a whole workbook in memory. A corpus needs only the cells' text, which streams.

const SHEET_ROWS = 1_048_576;
const CELL_LENGTH = 32_767;
const SCHEMAS = 'http://schemas.openxmlformats.org';

/** The text of a shared or inline string, without phonetic guides. */
function stringText(element: XmlElement): string {
  return [element, ...childElements(element, 'r')]
    .flatMap((run) => childElements(run, 't').map(textContent))
    .join('')
    .replace(/_x([\da-fA-F]{4})_/g, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)));
}

/** A formula gives the value that it last showed. */
function cellText(cell: XmlElement, strings: string[]): string {
  const value = childElements(cell, 'v').map(textContent).join('');
  if (cell.attributes.t === 's') return value ? (strings[Number(value)] ?? '') : '';
  if (cell.attributes.t === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  return cell.attributes.t === 'inlineStr'
    ? childElements(cell, 'is').map(stringText).join('')
    : value;
}

function toRow(element: XmlElement, line: number, strings: string[]): Row {
  const row: Row = { line, cells: [] };
  let column = -1;
  for (const cell of childElements(element, 'c')) {
    const letters = /^[A-Z]+/.exec(cell.attributes.r ?? '')?.[0];
    column = letters
      ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
      : column + 1;
    const text = cellText(cell, strings);
    if (!text || column >= LIMITS.columns) continue;
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  }
  return row;
}

/** Reads the sheet named in `choices`, or else the first that has two columns. */
export async function openXlsx(zip: Zip, name: string, choices: ReadChoices): Promise<Table> {
  async function* elements(
    part: string,
    tag: string,
    onProgress?: OnProgress,
  ): AsyncGenerator<XmlElement[]> {
    const damaged = new YantaError(
      'INVALID_INPUT',
      `${name} is not a whole Excel workbook. Save it again as .xlsx.`,
    );
    const member = zip.members.find((candidate) => candidate.name === part);
    if (!member) throw damaged;
    const text = decodeText(memberFile(member, name).read(onProgress), { name, markup: true });
    for await (const units of readXmlUnits(text, name, [tag])) {
      yield units.map((unit) => {
        if ('problem' in unit) throw damaged;
        return unit.element;
      });
    }
  }
  async function collect<Item>(
    part: string,
    tag: string,
    convert: (element: XmlElement) => Item,
  ): Promise<Item[]> {
    const items: Item[] = [];
    for await (const batch of elements(part, tag))
      for (const element of batch) items.push(convert(element));
    return items;
  }

  const links = await collect('xl/_rels/workbook.xml.rels', 'Relationship', ({ attributes }) => ({
    id: attributes.Id,
    type: posix.basename(attributes.Type ?? ''),
    part: posix.resolve('/xl', attributes.Target ?? '').slice(1),
  }));
  const shared = links.find(({ type }) => type === 'sharedStrings');
  let length = 0;
  const strings = !shared
    ? []
    : await collect(shared.part, 'si', (element) => {
        const text = stringText(element);
        length += text.length + 1;
        if (length > LIMITS.wholeFileLength)
          throw limitExceeded(name, 'characters', LIMITS.wholeFileLength);
        return text;
      });
  const sheets = (
    await collect('xl/workbook.xml', 'sheet', ({ attributes }) => attributes)
  ).flatMap((sheet) => {
    const id = Object.entries(sheet).find(([key]) => localName(key) === 'id')?.[1];
    const link = links.find((candidate) => candidate.id === id && candidate.type === 'worksheet');
    return link && !/hidden/i.test(sheet.state ?? '') ? { name: sheet.name, part: link.part } : [];
  });
  const tables = sheets.map((sheet): Table => ({
    format: 'XLSX',
    shape: 'sheet',
    sheet: sheet.name,
    sheets: sheets.map((other) => other.name),
    async *rows(onProgress) {
      let line = 0;
      for await (const rows of elements(sheet.part, 'row', onProgress)) {
        yield rows.map((row) => toRow(row, (line = Number(row.attributes.r) || line + 1), strings));
      }
    },
  }));
  const allowed = tables.filter(({ sheet }) => !choices.sheet || sheet === choices.sheet);
  if (allowed.length === 0) {
    const known = sheets.map((sheet) => `"${sheet.name}"`).join(', ') || 'none';
    throw new YantaError('NOT_FOUND', `${name} has no such sheet. Its sheets are: ${known}.`);
  }
  for (const table of allowed) {
    if ((await firstRows(table, 50)).rows.some(({ cells }) => cells.filter(Boolean).length > 1))
      return table;
  }
  return allowed[0];
}

/** Inline strings are never formulas, and style 1 (Text) keeps them so when a cell is edited. */
function formatRow(cells: string[], number: number): string {
  if (number > SHEET_ROWS || cells.some((cell) => cell.length > CELL_LENGTH)) {
    throw new YantaError(
      'LIMIT_EXCEEDED',
      `Row ${number} does not fit: a sheet holds ${formatCount(SHEET_ROWS)} rows, and a cell ${formatCount(CELL_LENGTH)} characters. Export to another format.`,
    );
  }
  const xml = cells.map((cell, column) => {
    const text = cell.replace(
      // eslint-disable-next-line no-control-regex
      /[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{4})/g,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
    return `<c r="${'AB'[column]}${number}" s="1" t="inlineStr"><is><t xml:space="preserve">${escapeXml(text)}</t></is></c>`;
  });
  return `<row r="${number}">${xml.join('')}</row>`;
}

export function writeXlsx(table: OutTable): AsyncIterable<Uint8Array> {
  const declaration = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
  const main = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
  const relation = `${SCHEMAS}/officeDocument/2006/relationships`;
  const links = (...targets: [type: string, target: string][]): string =>
    `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
      .map(
        ([type, target], index) =>
          `<Relationship Id="rId${index + 1}" Type="${relation}/${type}" Target="${target}"/>`,
      )
      .join('')}</Relationships>`;
  const override = (part: string, type: string): string =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/><Default Extension="xml" ContentType="application/xml"/>${override('workbook', 'sheet.main')}${override('worksheets/sheet1', 'worksheet')}${override('styles', 'styles')}</Types>`,
    '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': links(
      ['worksheet', 'worksheets/sheet1.xml'],
      ['styles', 'styles.xml'],
    ),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${relation}"><sheets><sheet name="Corpus" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${main}><fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills><borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs><cellXfs count="2"><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf></cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`,
  };
  async function* sheet(): AsyncGenerator<string> {
    yield `${declaration}<worksheet ${main}><cols><col min="1" max="2" width="70" customWidth="1"/></cols><sheetData>`;
    yield formatRow(table.languages, 1);
    yield* formatRows(table, ({ cells }, index) => formatRow(cells, index + 2));
    yield '</sheetData></worksheet>';
  }
  return packZip([
    ...Object.entries(parts).map(([name, xml]) => ({ name, content: () => [declaration + xml] })),
    { name: 'xl/worksheets/sheet1.xml', content: sheet },
  ]);
}
