import { isUtf8 } from 'node:buffer';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { YantaError } from '#main/contract/errors';
import { limitExceeded, LIMITS } from '../limits';
import {
  catalogueEntries,
  catalogueHeader,
  catalogueLabels,
  declaredCharset,
  messageRows,
} from './gettext';
import { badRow, type OutTable, type Row, type SourceFile, type Table } from './table';

const MAGIC = 0x950412de;
const HEADER_BYTES = 28;

/** Each entry's bytes. gettext-parser would trust the offsets, and replace bad bytes silently. */
function splitEntries(bytes: Buffer, name: string): [source: Buffer, translation: Buffer][] {
  const damaged = new YantaError(
    'INVALID_INPUT',
    `${name} is not a whole MO file. Import the PO file that it was made from.`,
  );
  const word = (at: number): number => {
    if (at + 4 > bytes.length) throw damaged;
    return bytes[0] === MAGIC % 256 ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
  };
  if (word(0) !== MAGIC || HEADER_BYTES + word(8) * 16 > bytes.length) throw damaged;
  // Entries that overlap could add up to far more than the file.
  let total = 0;
  const string = (at: number): Buffer => {
    const [length, start] = [word(at), word(at + 4)];
    if (start + length > bytes.length || (total += length) > 2 * bytes.length) throw damaged;
    return bytes.subarray(start, start + length);
  };
  return Array.from({ length: word(8) }, (_, index) => [
    string(word(12) + index * 8),
    string(word(16) + index * 8),
  ]);
}

/** An MO file has no lines, so its entries are numbered instead. */
export async function openMo(file: SourceFile): Promise<Table> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of file.read()) {
    size += chunk.length;
    if (size > LIMITS.wholeFileLength)
      throw limitExceeded(file.name, 'bytes', LIMITS.wholeFileLength);
    chunks.push(chunk);
  }
  const entries = splitEntries(Buffer.concat(chunks), file.name);
  const header = entries.find(([source]) => source.length === 0)?.[1].toString('latin1') ?? '';
  const labels = catalogueLabels(header);
  const userEncoding = entries.flat().every((bytes) => isUtf8(bytes))
    ? undefined
    : declaredCharset(header);
  const encoding = getEncoding(new Uint8Array(), { userEncoding, defaultEncoding: 'utf-8' });
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: true });
  const rows = entries.flatMap(([source, translation], index): Row | Row[] => {
    if (source.length === 0) return [];
    try {
      // Any context stands before U+0004.
      const sources = decoder.decode(source.subarray(source.indexOf(4) + 1)).split('\0');
      const translations = decoder.decode(translation).split('\0');
      return messageRows({ line: index + 1, sources, translations }, labels);
    } catch {
      return badRow(index + 1, `not valid ${encoding.toUpperCase()}`);
    }
  });
  return { format: 'MO', shape: 'units', rows: () => [rows] };
}

/** Entries are sorted, since gettext finds them by bisection where there is no hash table. */
export async function* writeMo(table: OutTable): AsyncGenerator<Uint8Array> {
  const entries = [
    ['', catalogueHeader(table.languages).join('')].map((text) => Buffer.from(text)),
  ];
  for await (const batch of catalogueEntries(table)) {
    for (const { msgctxt, msgid, msgstr } of batch) {
      entries.push(
        [msgctxt ? `${msgctxt}\x04${msgid}` : msgid, msgstr].map((text) => Buffer.from(text)),
      );
    }
  }
  entries.sort(([a], [b]) => Buffer.compare(a, b));
  const strings = [0, 1].flatMap((side) => entries.map((entry) => entry[side]));
  let start = HEADER_BYTES + strings.length * 8;
  const bytes = Buffer.alloc(strings.reduce((sum, { length }) => sum + length + 1, start));
  const header = [
    MAGIC,
    0,
    entries.length,
    HEADER_BYTES,
    HEADER_BYTES + entries.length * 8,
    0,
    start,
  ];
  for (const [index, word] of header.entries()) bytes.writeUInt32LE(word, index * 4);
  for (const [index, string] of strings.entries()) {
    bytes.writeUInt32LE(string.length, HEADER_BYTES + index * 8);
    bytes.writeUInt32LE(start, HEADER_BYTES + index * 8 + 4);
    start += string.copy(bytes, start) + 1;
  }
  yield bytes;
}
