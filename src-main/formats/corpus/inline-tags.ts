import { escapeAttribute, escapeXml, localName, parseXml, serialiseXml, textContent } from '../xml';
import type { XmlElement, XmlNode } from '../xml';
import type { OutRow, Row } from './table';

export type Dialect = 'tmx' | 'xliff1' | 'xliff2';

/** A segment as its file had it. */
export interface InlineTags {
  dialect: Dialect;
  xml: string;
  /** XLIFF 2 keeps the original document's codes beside the segment, by id. */
  data?: Record<string, string>;
}

/** An inline tag, in no dialect. */
interface Code {
  kind: 'open' | 'close' | 'alone';
  /** Joins an opening code to its closing one. */
  pair: string;
  /** Joins a code to its like in the other language. */
  match: string;
  /** The original document's own code, such as `<b>`. */
  data: string;
  isBreak: boolean;
}

type Part = string | Code;

const CODE_KINDS = new Map<string, Code['kind']>([
  ...['bpt', 'bx', 'sc'].map((name) => [name, 'open'] as const),
  ...['ept', 'ex', 'ec'].map((name) => [name, 'close'] as const),
  ...['ph', 'x', 'it', 'ut'].map((name) => [name, 'alone'] as const),
]);
const SPANS = new Set(['g', 'pc', 'hi']);
const BREAK = /^(xlf:|x-)?(lb|br|tab|pb)$|^<(w:)?(br|tab)\b/i;

function toParts(nodes: XmlNode[], data: InlineTags['data'] = {}, parts: Part[] = []): Part[] {
  const lookUp = (id = ''): string => (Object.hasOwn(data, id) ? data[id] : '');
  for (const node of nodes) {
    if (typeof node === 'string') {
      parts.push(node);
      continue;
    }
    const { name, attributes: given } = node;
    const pair = given.i ?? given.rid ?? given.startRef ?? given.id ?? given.x ?? '';
    const code = { pair, match: given.x ?? given.id ?? pair, isBreak: false };
    const kind = CODE_KINDS.get(name);
    if (kind) {
      const own = textContent(node) || lookUp(given.dataRef);
      const isBreak = [given.type, given.ctype, given.subType, own].some((sign = '') =>
        BREAK.test(sign),
      );
      const position = name === 'it' && (/^(begin|open)$/.test(given.pos) ? 'open' : 'close');
      if (position) code.pair = `isolated ${parts.length}`;
      parts.push({ ...code, kind: position || kind, data: own, isBreak });
    } else if (name === 'cp') {
      // Only control characters and the like need it; anything else is not a character at all.
      if (/^0*([01]?[\da-f]|fff[ef])$/i.test(given.hex))
        parts.push(String.fromCharCode(parseInt(given.hex, 16)));
    } else if (SPANS.has(name)) {
      code.pair = `span ${parts.length}`;
      parts.push({ ...code, kind: 'open', data: lookUp(given.dataRefStart) });
      toParts(node.children, data, parts);
      parts.push({ ...code, kind: 'close', data: lookUp(given.dataRefEnd) });
    } else {
      toParts(node.children, data, parts);
    }
  }
  return parts;
}

/** A tag that breaks the line between two words leaves a space. */
function plainText(parts: Part[]): string {
  let text = '';
  let last = '';
  let gap = false;
  for (const part of parts) {
    if (typeof part !== 'string') gap ||= part.isBreak;
    else if (part) {
      text += gap && /\S/.test(last.slice(-1)) && /^\S/.test(part) ? ` ${part}` : part;
      [last, gap] = [part, false];
    }
  }
  return text;
}

/** Drops tracked deletions, and the prefixes that only the original file declares. */
function portable(nodes: XmlNode[]): XmlNode[] {
  return nodes.flatMap((node): XmlNode[] => {
    if (typeof node === 'string') return [node];
    if (node.attributes.mtype === 'x-sdl-deleted') return [];
    const children = portable(node.children);
    if (node.attributes.mtype?.startsWith('x-sdl')) return children;
    const attributes = Object.entries(node.attributes).filter(
      ([key]) => !/^xmlns|^(?!xml:).*:/.test(key),
    );
    return [{ name: localName(node.name), attributes: Object.fromEntries(attributes), children }];
  });
}

/** Adds a segment to a row: its plain text, and its tags if it has any. */
export function addSegment(
  row: Row,
  nodes: XmlNode[],
  dialect: Dialect,
  data?: InlineTags['data'],
): void {
  if (nodes.every((node) => typeof node === 'string')) {
    row.cells.push(nodes.length === 1 ? nodes[0] : nodes.join(''));
    return;
  }
  const kept = portable(nodes);
  (row.tags ??= [])[row.cells.length] = { dialect, xml: kept.map(serialiseXml).join(''), data };
  row.cells.push(plainText(toParts(kept, data)));
}

/** Writes a code with the number `id`. `closed` says whether its partner is in the segment. */
type CodeWriter = (
  code: Code,
  id: number,
  closed: boolean,
  refer: (data: string) => string,
) => string;

const CODE_WRITERS: Record<Dialect, CodeWriter> = {
  tmx({ kind, data, isBreak }, id, closed) {
    const type = isBreak ? ' type="lb"' : '';
    if (kind === 'alone') return `<ph x="${id}"${type}>${escapeXml(data)}</ph>`;
    if (!closed)
      return `<it pos="${kind === 'open' ? 'begin' : 'end'}" x="${id}"${type}>${escapeXml(data)}</it>`;
    if (kind === 'open') return `<bpt i="${id}" x="${id}"${type}>${escapeXml(data)}</bpt>`;
    return `<ept i="${id}">${escapeXml(data)}</ept>`;
  },
  xliff1({ kind, data, isBreak }, id, closed) {
    const type = isBreak ? ' ctype="lb"' : '';
    if (kind === 'alone')
      return data ? `<ph id="${id}"${type}>${escapeXml(data)}</ph>` : `<x id="${id}"${type}/>`;
    if (!closed) return `<it id="${id}" pos="${kind}"${type}>${escapeXml(data)}</it>`;
    const name = kind === 'open' ? 'bpt' : 'ept';
    return `<${name} id="${id}"${type}>${escapeXml(data)}</${name}>`;
  },
  xliff2({ kind, data, isBreak }, id, closed, refer) {
    const type = isBreak ? ' type="fmt" subType="xlf:lb"' : '';
    const rest = `${type}${data ? ` dataRef="${refer(data)}"` : ''}/>`;
    if (kind === 'alone') return `<ph id="${id}"${rest}`;
    if (!closed) return `<${kind === 'open' ? 'sc' : 'ec'} id="${id}" isolated="yes"${rest}`;
    return kind === 'open' ? `<sc id="${id}"${rest}` : `<ec startRef="${id}"${rest}`;
  },
};

function numberOf(numbers: Map<string, number>, key: string): number {
  if (!numbers.has(key)) numbers.set(key, numbers.size + 1);
  return numbers.get(key) ?? 0;
}

/** Numbers a segment's codes. `numbers` is shared by both languages, so that like codes agree. */
function numberCodes(
  parts: Part[],
  numbers: Map<string, number>,
): Map<Code, { id: number; closed: boolean }> {
  const numbered = new Map<Code, { id: number; closed: boolean }>();
  const unclosed = new Map<string, { id: number; closed: boolean }>();
  const uses = new Map<string, number>();
  for (const code of parts) {
    if (typeof code === 'string') continue;
    let entry = code.kind === 'close' ? unclosed.get(code.pair) : undefined;
    if (entry) {
      entry.closed = true;
      unclosed.delete(code.pair);
    } else {
      const use = (uses.get(code.match) ?? 0) + 1;
      uses.set(code.match, use);
      entry = { id: numberOf(numbers, `${use} ${code.match}`), closed: false };
      if (code.kind === 'open') unclosed.set(code.pair, entry);
    }
    numbered.set(code, entry);
  }
  return numbered;
}

/**
 * The XML of each cell in a dialect, and XLIFF 2's `<data>` elements for them. Tags go only into
 * text that is still as it was imported: elsewhere their places are unknown.
 */
export function writeSegments(
  { cells, tags }: OutRow,
  dialect: Dialect,
): { segments: string[]; data: string } {
  if (!tags) return { segments: cells.map(escapeXml), data: '' };
  const numbers = new Map<string, number>();
  const dataNumbers = new Map<string, number>();
  const data = new Map<string, string>();
  const refer = (code: string): string => {
    const id = `d${numberOf(dataNumbers, code)}`;
    data.set(id, code);
    return id;
  };
  const segments = cells.map((text, column) => {
    const own = tags[column];
    if (!own) return escapeXml(text);
    const root: XmlElement = parseXml(`<seg>${own.xml}</seg>`, 'A stored segment');
    const parts = toParts(root.children, own.data);
    if (plainText(parts) !== text) return escapeXml(text);
    if (own.dialect === dialect) {
      for (const [id, code] of Object.entries(own.data ?? {})) data.set(id, code);
      return own.xml;
    }
    const numbered = numberCodes(parts, numbers);
    const write = (part: Part): string => {
      if (typeof part === 'string') return escapeXml(part);
      const { id = 0, closed = false } = numbered.get(part) ?? {};
      return CODE_WRITERS[dialect](part, id, closed, refer);
    };
    return parts.map(write).join('');
  });
  const elements = [...data].map(
    ([id, code]) => `<data id="${escapeAttribute(id)}">${escapeXml(code)}</data>`,
  );
  return { segments, data: elements.join('') };
}
