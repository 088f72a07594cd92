import { localName, serialiseXml, textContent, type XmlNode } from '../xml';
import type { Dialect, InlineTags, Row } from './table';

/** An inline tag, in no dialect. */
export interface Code {
  kind: 'open' | 'close' | 'alone';
  /** Joins an opening code to its closing one. */
  pair: string;
  /** Joins a code to its like in the other language. */
  match: string;
  /** The original document's own code, such as `<b>`. */
  data: string;
  isBreak: boolean;
}

export type Part = string | Code;

const CODE_KINDS = new Map<string, Code['kind']>([
  ...['bpt', 'bx', 'sc'].map((name) => [name, 'open'] as const),
  ...['ept', 'ex', 'ec'].map((name) => [name, 'close'] as const),
  ...['ph', 'x', 'it', 'ut'].map((name) => [name, 'alone'] as const),
]);
const SPANS = new Set(['g', 'pc', 'hi']);
const BREAK = /^(xlf:|x-)?(lb|br|tab|pb)$|^<(w:)?(br|tab)\b/i;

export function toParts(
  nodes: XmlNode[],
  data: InlineTags['data'] = {},
  parts: Part[] = [],
): Part[] {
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

/** Adds a space where a tag breaks the line between two words. */
export function withGaps(parts: Part[]): Part[] {
  let last = '';
  let gap = false;
  return parts.map((part) => {
    if (typeof part !== 'string') gap ||= part.isBreak;
    if (typeof part !== 'string' || !part) return part;
    const spaced = gap && /\S/.test(last.slice(-1)) && /^\S/.test(part) ? ` ${part}` : part;
    [last, gap] = [part, false];
    return spaced;
  });
}

export function plainText(parts: Part[]): string {
  return withGaps(parts)
    .filter((part) => typeof part === 'string')
    .join('');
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
