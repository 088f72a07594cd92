import { inflateSync } from 'node:zlib';
import { DOCUMENT_LIMITS } from '../document';

/*
 * A glyph of a shaped script often has no characters of its own. LibreOffice and Chrome then wrap
 * its syllable in marked content whose ActualText gives them (ISO 32000-1, 14.9.4). PDF.js drops
 * that property but reports the content's tag, so the text is moved into the tag, in new versions
 * of the streams that are appended to a copy of the file as an incremental update (7.5.6).
 */

const TAG = 'ActualText.';
const OBJECT = /(?<!\d)(\d{1,10})\s{1,4}(\d{1,5})\s{1,4}obj\b/g;
const SPAN =
  /\/\w{1,20}(\s{0,4}<<[^]{0,80}?\/ActualText\s{0,4}(?:<([\da-fA-F\s]{0,8000})>|\(((?:\\[^]|[^\\)]){0,4000})\)))/g;
/** Pictures, fonts, and streams of other objects. */
const NOT_CONTENT = /\/(?:Image|Length1|ObjStm|XRef|Metadata|EmbeddedFile|DecodeParms)\b/;
const ESCAPES: Partial<Record<string, string>> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f' };

function literalToHex(literal: string): string {
  const bytes = literal.replace(/\\([0-7]{1,3}|[^])/g, (_, escape: string) =>
    /[0-7]/.test(escape) ? String.fromCharCode(parseInt(escape, 8)) : (ESCAPES[escape] ?? escape),
  );
  return Buffer.from(bytes, 'latin1').toString('hex');
}

function retag(content: string): string {
  return content.replace(SPAN, (span, rest: string, hex?: string, literal?: string) => {
    // The match began at an earlier span, which has no text of its own: try again after it.
    const earlier = rest.slice(0, rest.indexOf('/ActualText')).lastIndexOf('BDC');
    if (earlier >= 0) {
      const cut = span.length - rest.length + earlier;
      return span.slice(0, cut) + retag(span.slice(cut));
    }
    return `/${TAG}${hex?.replace(/\s/g, '') ?? literalToHex(literal ?? '')}${rest}`;
  });
}

/** The text that `exposeActualText` put into a tag, if it is such a tag. */
export function actualTextOf(tag: unknown): string | undefined {
  if (typeof tag !== 'string' || !tag.startsWith(TAG)) return undefined;
  const bytes = Buffer.from(tag.slice(TAG.length), 'hex');
  if (bytes[0] === 0xfe && bytes.length % 2 === 0) return bytes.swap16().toString('utf16le', 2);
  return bytes[0] === 0xef ? bytes.toString('utf8', 3) : bytes.toString('latin1');
}

function unpack(dictionary: string, data: Buffer, maxOutputLength: number): Buffer | undefined {
  if (!dictionary.includes('/Filter')) return data;
  try {
    return inflateSync(data, { maxOutputLength });
  } catch (error) {
    if (error instanceof RangeError) throw error;
    // Another filter, or encryption: PDF.js reads the stream as it is.
    return undefined;
  }
}

/** Throws a RangeError if the pages unpack to more than a PDF may hold. */
export function exposeActualText(pdf: Buffer): Buffer {
  const file = pdf.toString('latin1');
  const updates = new Map<number, { generation: string; object: string }>();
  const objects = new RegExp(OBJECT);
  let room = DOCUMENT_LIMITS.packedBytes;
  for (let found; (found = objects.exec(file));) {
    const [number, generation] = [Number(found[1]), found[2]];
    const from = objects.lastIndex;
    const end = file.indexOf('endobj', from);
    if (end < 0) break;
    objects.lastIndex = end;
    updates.delete(number);
    const keyword = />>\s{0,4}stream\r?\n/.exec(file.slice(from, end));
    const dictionary = keyword && file.slice(from, from + keyword.index);
    if (!dictionary || /\/Subtype\s*\/Image/.test(dictionary)) continue;
    if (!dictionary.includes('/Form') && NOT_CONTENT.test(dictionary)) continue;
    const data = pdf.subarray(from + keyword.index + keyword[0].length, end);
    const unpacked = unpack(dictionary, data, Math.min(room + 1, DOCUMENT_LIMITS.textBytes));
    room -= unpacked?.length ?? 0;
    if (!unpacked?.includes('/ActualText')) continue;
    const content = retag(unpacked.toString('latin1').replace(/endstream\s*$/, ''));
    const entries = dictionary.replace(
      /\/Length\s+\d+(?:\s+\d+\s+R)?|\/Filter\s*(?:\/\w+|\[[^\]]*\])/g,
      '',
    );
    const object = `${entries}/Length ${content.length}>>\nstream\n${content}\nendstream\nendobj\n`;
    updates.set(number, { generation, object });
  }

  const root = /^\/Root\s+\d+\s+\d+\s+R/.exec(file.slice(file.lastIndexOf('/Root')));
  const previous = /^startxref\s+(\d+)/.exec(file.slice(file.lastIndexOf('startxref')));
  if (updates.size === 0 || !root || !previous) return pdf;
  // Offsets count from the header, before which some servers leave other bytes.
  const length = pdf.length - Math.max(0, file.indexOf('%PDF-'));
  let body = '\n';
  let table = 'xref\n0 1\n0000000000 65535 f \n';
  for (const [number, { generation, object }] of updates) {
    const offset = String(length + body.length).padStart(10, '0');
    table += `${number} 1\n${offset} ${generation.padStart(5, '0')} n \n`;
    body += `${number} ${generation} obj${object}`;
  }
  const trailer = `trailer\n<<${root[0]}/Prev ${previous[1]}>>\nstartxref\n${length + body.length}\n%%EOF\n`;
  return Buffer.concat([pdf, Buffer.from(body + table + trailer, 'latin1')]);
}
