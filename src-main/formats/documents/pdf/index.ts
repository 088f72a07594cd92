import { readFile } from 'node:fs/promises';
import { getDocumentProxy, getResolvedPDFJS } from 'unpdf';
import { YantaError } from '#main/contract/errors';
import { limitExceeded } from '../../limits';
import { checkLimit, DOCUMENT_LIMITS, unreadable, type Paragraph, type Source } from '../document';
import { convertUnnamedPreeti } from '../fonts';
import { exposeActualText } from './actual-text';
import { readGlyphs } from './glyphs';
import { layOut, type Page } from './layout';
import { toLines } from './lines';
import { restoreLogicalOrder, usablePages } from './text-layer';

/** PDF.js loads fonts with this method, which Node 20 lacks, and finds no text without it. */
function supplyBufferTransfer(): void {
  if ('transferToFixedLength' in ArrayBuffer.prototype) return;
  Object.defineProperty(ArrayBuffer.prototype, 'transferToFixedLength', {
    configurable: true,
    writable: true,
    value(this: ArrayBuffer, length: number) {
      return this.slice(0, length);
    },
  });
}

async function readPages(bytes: Buffer, source: Source): Promise<Page[]> {
  supplyBufferTransfer();
  const pdfjs = await getResolvedPDFJS();
  const pdf = await getDocumentProxy(new Uint8Array(exposeActualText(bytes)), {
    verbosity: pdfjs.VerbosityLevel.ERRORS,
    // Pictures are skipped rather than decoded.
    maxImageSize: 0,
    useSystemFonts: false,
  });
  try {
    checkLimit(source, pdf.numPages, 'pages', DOCUMENT_LIMITS.pdfPages);
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const { glyphs, top, bottom } = await readGlyphs(page, pdfjs);
      pages.push({ lines: toLines(glyphs, number, source), top, bottom });
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

function reword(error: Error, source: Source): YantaError {
  if (error instanceof YantaError) return error;
  if (error.name === 'PasswordException') {
    return unreadable(source, 'password', ' needs a password. Save a copy without one.');
  }
  if ('code' in error && error.code === 'ERR_BUFFER_TOO_LARGE') {
    return limitExceeded(source.name, 'bytes of unpacked content', DOCUMENT_LIMITS.textBytes);
  }
  const cause = error.message.replace(/\.$/, '');
  return unreadable(
    source,
    'corrupt',
    ` is damaged or is not a PDF (${cause}). Save or download it again.`,
  );
}

export async function readPdf(source: Source): Promise<Paragraph[]> {
  const bytes = await readFile(source.path);
  const pages = await readPages(bytes, source).catch((error: Error) => {
    throw reword(error, source);
  });
  const lines = pages.flatMap((page) => page.lines);
  restoreLogicalOrder(lines);
  convertUnnamedPreeti(lines, source);
  return layOut(usablePages(pages, bytes.toString('latin1'), source));
}
