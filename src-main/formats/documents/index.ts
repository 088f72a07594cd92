import { stat } from 'node:fs/promises';
import { basename, extname } from 'node:path';
import {
  checkLimit,
  DOCUMENT_LIMITS,
  unreadable,
  type Document,
  type DocumentOptions,
  type DocumentReader,
  type Source,
} from './document';
import { toSentences } from './sentences';
import { readPlainText } from './text';

export type { Document, DocumentOptions, DocumentSentence, TimeSpan } from './document';

const markdown: DocumentReader = async (source) =>
  (await import('./markdown')).readMarkdown(source);
const html: DocumentReader = async (source) => (await import('./html')).readHtml(source);
const subtitles: DocumentReader = async (source) =>
  (await import('./subtitles')).readSubtitles(source);

const READERS: Partial<Record<string, DocumentReader>> = {
  '.md': markdown,
  '.markdown': markdown,
  '.html': html,
  '.htm': html,
  '.xhtml': html,
  '.docx': async (source) => (await import('./docx/index')).readDocx(source),
  '.pdf': async (source) => (await import('./pdf/index')).readPdf(source),
  '.srt': subtitles,
  '.vtt': subtitles,
};

/** With the dot. Plain text is not among them, since it may have any extension. */
export const DOCUMENT_EXTENSIONS = Object.keys(READERS);

const OTHER_WORD_PROCESSORS = ['.doc', '.odt', '.rtf', '.pages', '.epub', '.pptx'];

const extensionOf = (path: string): string => extname(path).toLowerCase();

/** Whether the name is that of a document format other than plain text. */
export function isDocument(path: string): boolean {
  return extensionOf(path) in READERS;
}

/** The sentences of a document, in reading order. An unknown extension means plain text. */
export async function readDocument(path: string, options: DocumentOptions): Promise<Document> {
  const name = options.name ?? basename(path);
  const source: Source = { ...options, path, name, notes: new Set(), unconverted: 0 };
  const extension = extensionOf(path);
  if (OTHER_WORD_PROCESSORS.includes(extension)) {
    throw unreadable(source, 'format', ' is in a format that Yanta cannot read. Save it as DOCX.');
  }
  const file = await stat(path);
  const empty = unreadable(source, 'empty', ' is empty: it holds no text. Choose another file.');
  if (file.isFile() && file.size === 0) throw empty;
  const { packedBytes, textBytes } = DOCUMENT_LIMITS;
  checkLimit(source, file.size, 'bytes', /pdf|docx/.test(extension) ? packedBytes : textBytes);

  const reader = READERS[extension] ?? readPlainText;
  const sentences = toSentences(await reader(source), source);
  const characters = sentences.reduce((sum, { text }) => sum + text.length, 0);
  if (source.unconverted > characters) {
    throw unreadable(
      source,
      'garbage',
      ' is set in a legacy font that Yanta cannot convert, such as Kruti Dev. Convert it to Unicode first.',
    );
  }
  if (characters === 0) throw empty;
  return { sentences, notes: [...source.notes] };
}
