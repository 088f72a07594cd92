import { diffChars } from 'diff';
import { escapeAttribute, escapeXml, parseXml } from '../xml';
import { plainText, toParts, withGaps, type Code, type Part } from './inline-tags';
import type { Dialect, OutRow, OutTable } from './table';

/** Comparing two texts takes time in the square of this. */
const MOST_CHANGES = 500;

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

/** Cuts normalised text where the imported text was cut by tags, if the two are alike enough. */
function recut(parts: Part[], text: string): Part[] | undefined {
  const changes = diffChars(plainText(parts), text, { maxEditLength: MOST_CHANGES });
  if (!changes) return undefined;
  // For each offset in the old text, the offset in the new, past anything inserted there.
  const moved = [0];
  let offset = 0;
  for (const { value, added, removed } of changes) {
    if (added) moved[moved.length - 1] = offset += value.length;
    else for (let n = 0; n < value.length; n++) moved.push(removed ? offset : ++offset);
  }
  let [oldEnd, start] = [0, 0];
  return withGaps(parts).map((part) => {
    if (typeof part !== 'string') return part;
    oldEnd += part.length;
    return text.slice(start, (start = moved[oldEnd]));
  });
}

/** The XML of each cell in a dialect, and XLIFF 2's `<data>` elements for them. */
export function writeSegments(
  table: OutTable,
  { cells, tags }: OutRow,
  dialect: Dialect,
): { segments: string[]; data: string } {
  if (!tags) return { segments: cells.map(escapeXml), data: '' };
  const numbers = new Map<string, number>();
  const dataNumbers = new Map<string, number>();
  const data = new Map<string, string>();
  const refer = (code: string): string => {
    const id = `code${numberOf(dataNumbers, code)}`;
    data.set(id, code);
    return id;
  };
  const segments = cells.map((text, column) => {
    const own = tags[column];
    if (!own) return escapeXml(text);
    const imported = toParts(
      parseXml(`<seg>${own.xml}</seg>`, 'A stored segment').children,
      own.data,
    );
    const parts = plainText(imported) === text ? imported : recut(imported, text);
    if (!parts) {
      table.lose('tags');
      return escapeXml(text);
    }
    if (parts === imported && own.dialect === dialect) {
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
