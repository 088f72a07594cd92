import { open } from 'node:fs/promises';
import { readText } from '../../text';
import { parseXml, type XmlElement } from '../../xml';
import { openZip } from '../../zip';
import { checkLimit, DOCUMENT_LIMITS, unreadable, type Paragraph, type Source } from '../document';
import { convertUnnamedPreeti } from '../fonts';
import { splitAtBreaks } from '../wrapping';
import { readBody } from './body';
import { Numbering } from './numbering';
import { Styles } from './properties';

/** Word keeps an encrypted document, like an old .doc, in a compound file rather than a zip. */
const COMPOUND_FILE = 0xd0cf11e0;

async function isCompoundFile(path: string): Promise<boolean> {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(4)).finally(() => file.close());
  return buffer.readUInt32BE() === COMPOUND_FILE;
}

/** The body, then the footnotes and endnotes. Headers, footers and comments are left out. */
export async function readDocx(source: Source): Promise<Paragraph[]> {
  if (await isCompoundFile(source.path)) {
    throw unreadable(
      source,
      'password',
      ' has a password, or is in Word’s old format. Save it from Word as DOCX, without a password.',
    );
  }
  const zip = await openZip(source.path, source.name);
  const readPart = async (part: string): Promise<XmlElement | undefined> => {
    // Word on the web writes document2.xml.
    const pattern = new RegExp(String.raw`^word/${part}\d*\.xml$`, 'i');
    const member = zip.members.find(({ name }) => pattern.test(name));
    if (!member) return undefined;
    checkLimit(source, member.size, 'bytes of unpacked text', DOCUMENT_LIMITS.textBytes);
    const name = `${source.name} (${member.name})`;
    return parseXml(await readText(member.read(), { name, markup: true }), name);
  };
  try {
    const body = await readPart('document');
    if (!body) throw unreadable(source, 'corrupt', ' is not a Word document. Save it as DOCX.');
    const styles = new Styles(await readPart('styles'));
    const numbering = new Numbering(await readPart('numbering'), styles);
    const parts = [body, await readPart('footnotes'), await readPart('endnotes')];
    const pieces = parts.flatMap((root) => (root ? readBody(root, styles, numbering, source) : []));
    convertUnnamedPreeti(pieces, source);
    return pieces.flatMap(({ text }) => splitAtBreaks(text));
  } finally {
    zip.close();
  }
}
