import type { ReadChoices } from '#main/contract/exchange';
import { version } from '../../../package.json';
import { childElements } from '../xml';
import type { WholeUnit } from '../xml-units';
import { addSegment } from './inline-tags';
import { badRow, type OutTable, type Row, type SourceFile, type Table } from './table';
import { writeSegments } from './tag-writing';
import { writeXml, xmlRows } from './xml-table';

function toRow({ line, element }: WholeUnit): Row {
  const row = { line, cells: [], labels: [] as string[] };
  for (const variant of childElements(element, 'tuv')) {
    // Before version 1.3 the attribute had no prefix.
    const language = variant.attributes['xml:lang'] ?? variant.attributes.lang;
    if (!language) return badRow(line, 'a <tuv> names no language');
    const [segment] = childElements(variant, 'seg');
    if (!segment) return badRow(line, 'a <tuv> has no <seg>');
    row.labels.push(language);
    addSegment(row, segment.children, 'tmx');
  }
  return row;
}

export function openTmx(file: SourceFile, { encoding }: ReadChoices): Table {
  return { format: 'TMX', shape: 'units', rows: xmlRows(file, encoding, ['tu'], toRow) };
}

export function writeTmx(table: OutTable): AsyncIterable<string> {
  const { languages } = table;
  return writeXml(
    table,
    `<tmx version="1.4">
<header creationtool="Yanta" creationtoolversion="${version}" segtype="sentence" o-tmf="Yanta" adminlang="en" srclang="${languages[0]}" datatype="plaintext"/>
<body>`,
    (row) => {
      const variants = writeSegments(table, row, 'tmx').segments.map(
        (segment, column) => `  <tuv xml:lang="${languages[column]}"><seg>${segment}</seg></tuv>\n`,
      );
      return `<tu>\n${variants.join('')}</tu>`;
    },
    '</body>\n</tmx>',
  );
}
