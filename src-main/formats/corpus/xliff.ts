import type { ReadChoices } from '#main/contract/exchange';
import { LIMITS } from '../limits';
import { childElements, escapeAttribute, localName, textContent } from '../xml';
import type { XmlElement, XmlNode } from '../xml';
import type { WholeUnit } from '../xml-units';
import { addSegment } from './inline-tags';
import {
  badRow,
  type Dialect,
  type InlineTags,
  type OutTable,
  type Row,
  type SourceFile,
  type Table,
} from './table';
import { writeSegments } from './tag-writing';
import { writeXml, xmlRows } from './xml-table';

/** A source and its target, which may be missing. */
type Sides = [XmlElement, XmlElement | undefined];

/** Takes out the line breaks and indents of a pretty-printed file. */
function unindent(nodes: XmlNode[], outermost = true): XmlNode[] {
  return nodes.map((node, at) => {
    if (typeof node !== 'string') return { ...node, children: unindent(node.children, false) };
    if (!node.includes('\n')) return node;
    const lines = node.split('\n').map((line, index, { length }) => {
      const rest = index > 0 ? line.trimStart() : line;
      return index < length - 1 ? rest.trimEnd() : rest;
    });
    const before = !lines[0] && !(outermost && at === 0);
    const after = !lines.at(-1) && !(outermost && at === nodes.length - 1);
    const text = lines.filter(Boolean).join(' ');
    return text ? `${before ? ' ' : ''}${text}${after ? ' ' : ''}` : before && after ? ' ' : '';
  });
}

function segmentMarks(parent: XmlElement): XmlElement[] {
  return childElements(parent).flatMap((child) =>
    child.attributes.mtype === 'seg' ? [child] : segmentMarks(child),
  );
}

/** XLIFF 1 marks sentences inside the unit, as Trados always does. */
function sidesOfVersion1(unit: XmlElement): Sides[] {
  const [[source], [segmented], [target]] = ['source', 'seg-source', 'target'].map((name) =>
    childElements(unit, name),
  );
  const marks = segmented && target ? segmentMarks(segmented) : [];
  const targets = new Map(
    (target ? segmentMarks(target) : []).map((mark) => [mark.attributes.mid, mark]),
  );
  if (marks.length === 0 || targets.size === 0) return source ? [[source, target]] : [];
  return marks.map((mark) => [mark, targets.get(mark.attributes.mid)]);
}

function sidesOfVersion2(unit: XmlElement): Sides[] {
  return childElements(unit, 'segment').flatMap((segment) =>
    childElements(segment, 'source').map((source): Sides => [
      source,
      childElements(segment, 'target')[0],
    ]),
  );
}

/** The entries of the unit's `<originalData>` that an element's codes refer to. */
function referredData(element: XmlElement, all: Map<string, string>): [string, string][] {
  return childElements(element).flatMap((child) => [
    ...['dataRef', 'dataRefStart', 'dataRefEnd']
      .map((key) => child.attributes[key])
      .filter((id) => all.has(id))
      .map((id): [string, string] => [id, all.get(id) ?? '']),
    ...referredData(child, all),
  ]);
}

function toRows({ line, element, ancestors }: WholeUnit): Row | Row[] {
  const enclosing = [...ancestors, element];
  const inherited = (key: string): string | undefined =>
    enclosing.findLast(({ attributes }) => attributes[key])?.attributes[key];
  if (inherited('translate') === 'no') return [];
  const dialect: Dialect = localName(element.name) === 'unit' ? 'xliff2' : 'xliff1';
  const all = dialect === 'xliff2' ? sidesOfVersion2(element) : sidesOfVersion1(element);
  if (all.length === 0 && dialect === 'xliff1') return badRow(line, 'the unit has no <source>');
  const data = new Map(
    childElements(element, 'originalData')
      .flatMap((list) => childElements(list, 'data'))
      .map((entry) => [entry.attributes.id, textContent(entry)]),
  );
  // Each segment keeps its own copy of the codes that it refers to.
  if (all.length * [...data.values()].join('').length > LIMITS.wholeFileLength / 10) {
    return badRow(line, 'the unit has too many segments for so much <originalData>');
  }
  const languages = [
    inherited('source-language') ?? inherited('srcLang'),
    inherited('target-language') ?? inherited('trgLang'),
  ];
  return all.map((sides) => {
    const labels = sides.map(
      (side, at) => languages[at] ?? side?.attributes['xml:lang'] ?? ['source', 'target'][at],
    );
    const row: Row = { line, cells: [], labels };
    for (const side of sides) {
      const nodes = side?.children ?? [];
      const preserved = (side?.attributes['xml:space'] ?? inherited('xml:space')) === 'preserve';
      const own: InlineTags['data'] =
        side && data.size > 0 ? Object.fromEntries(referredData(side, data)) : undefined;
      addSegment(row, preserved ? nodes : unindent(nodes), dialect, own);
    }
    return row;
  });
}

/** XLIFF 1.x, 2.x and SDLXLIFF. */
export function openXliff(file: SourceFile, { encoding }: ReadChoices): Table {
  const rows = xmlRows(file, encoding, ['trans-unit', 'unit'], toRows);
  return { format: 'XLIFF', shape: 'units', rows };
}

function writeVersion1(
  table: OutTable,
  namespaces: string,
  content: (source: string, target: string, id: number) => string,
): AsyncIterable<string> {
  const [from, to] = table.languages;
  return writeXml(
    table,
    `<xliff version="1.2" xmlns="urn:oasis:names:tc:xliff:document:1.2"${namespaces}>
<file original="${escapeAttribute(table.name)}" source-language="${from}" target-language="${to}" datatype="plaintext">
<body>`,
    (row, index) => {
      const [source, target] = writeSegments(table, row, 'xliff1').segments;
      return `<trans-unit id="${index + 1}" xml:space="preserve">
  <source>${source}</source>
  ${content(source, target, index + 1)}
</trans-unit>`;
    },
    '</body>\n</file>\n</xliff>',
  );
}

export function writeXliff1(table: OutTable): AsyncIterable<string> {
  return writeVersion1(table, '', (_, target) => `<target state="translated">${target}</target>`);
}

export function writeSdlxliff(table: OutTable): AsyncIterable<string> {
  return writeVersion1(
    table,
    ' xmlns:sdl="http://sdl.com/FileTypes/SdlXliff/1.0" sdl:version="1.0"',
    (source, target, id) => `<seg-source><mrk mtype="seg" mid="${id}">${source}</mrk></seg-source>
  <target><mrk mtype="seg" mid="${id}">${target}</mrk></target>
  <sdl:seg-defs><sdl:seg id="${id}" conf="Translated"/></sdl:seg-defs>`,
  );
}

export function writeXliff2(table: OutTable): AsyncIterable<string> {
  const [from, to] = table.languages;
  return writeXml(
    table,
    `<xliff version="2.0" xmlns="urn:oasis:names:tc:xliff:document:2.0" srcLang="${from}" trgLang="${to}">
<file id="f1" original="${escapeAttribute(table.name)}" xml:space="preserve">`,
    (row, index) => {
      const { segments, data } = writeSegments(table, row, 'xliff2');
      return `<unit id="u${index + 1}">${data && `\n  <originalData>${data}</originalData>`}
  <segment state="translated">
    <source>${segments[0]}</source>
    <target>${segments[1]}</target>
  </segment>
</unit>`;
    },
    '</file>\n</xliff>',
  );
}
