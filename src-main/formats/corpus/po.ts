import type { ReadChoices } from '#main/contract/exchange';
import { limitExceeded, LIMITS } from '../limits';
import { readLines } from '../lines';
import {
  catalogueEntries,
  catalogueHeader,
  catalogueLabels,
  declaredCharset,
  messageRows,
  type Message,
} from './gettext';
import { badRow, type OutTable, type Row, type SourceFile, type Table } from './table';

// gettext-parser reads a file whole, loses its order and lines, and stops at one bad entry.

const STATEMENT = /^(msgctxt|msgid|msgid_plural|msgstr(?:\[\d+\])?)?\s*"(.*)"$/s;
const ESCAPES: Record<string, string> = {
  n: '\n',
  t: '\t',
  r: '\r',
  a: '\x07',
  b: '\b',
  f: '\f',
  v: '\v',
};

interface Entry extends Message {
  fuzzy: boolean;
  /** The list whose last string a bare string continues. */
  open?: string[];
  length: number;
  fault?: Row;
}

function unescape(text: string): string {
  return text.replace(
    /\\(?:([0-7]{1,3})|x([\da-fA-F]{2})|(.))/gs,
    (_, octal?: string, hex?: string, sign: string = '') =>
      sign
        ? (ESCAPES[sign] ?? sign)
        : String.fromCharCode(octal ? parseInt(octal, 8) : parseInt(hex ?? '', 16)),
  );
}

function quote(text: string): string {
  const escaped = text.replace(/[\\"]/g, '\\$&');
  return `"${escaped.replaceAll('\n', '\\n').replaceAll('\r', '\\r').replaceAll('\t', '\\t')}"`;
}

function addStatement(entry: Entry, text: string, line: number): void {
  entry.line ||= line;
  const [, keyword, content] = STATEMENT.exec(text) ?? [];
  if (content === undefined || /["\\]/.test(content.replace(/\\./gs, ''))) {
    entry.fault ??= badRow(
      line,
      'a quotation mark is missing or not escaped, or the keyword is unknown',
    );
    if (text.startsWith('msgstr')) entry.translations.push('');
    return;
  }
  if (keyword) {
    entry.open =
      keyword === 'msgctxt' ? [] : keyword.startsWith('msgid') ? entry.sources : entry.translations;
    entry.open.push('');
  }
  if (keyword === 'msgid') entry.line = line;
  if (entry.open) entry.open[entry.open.length - 1] += unescape(content);
  else entry.fault ??= badRow(line, 'a string follows no keyword');
}

async function* readEntries(lines: AsyncIterable<string[]>, name: string): AsyncGenerator<Entry[]> {
  const blank = (): Entry => ({ line: 0, sources: [], translations: [], fuzzy: false, length: 0 });
  let entry = blank();
  let line = 0;
  for await (const batch of lines) {
    const entries: Entry[] = [];
    for (const untrimmed of batch) {
      const text = untrimmed.trim();
      line++;
      const begun = entry.sources.length + entry.translations.length > 0;
      const next =
        /^(msgctxt|msgid)\b/.test(text) || (text.startsWith('#') && entry.translations.length > 0);
      if (next && (begun || entry.fault)) {
        entries.push(entry);
        entry = blank();
      }
      // The flags above an obsolete entry are its own.
      if (text.startsWith('#~')) entry.fuzzy = false;
      else if (text.startsWith('#,')) entry.fuzzy ||= /\bfuzzy\b/.test(text);
      else if (text && !text.startsWith('#')) {
        addStatement(entry, text, line);
        if ((entry.length += text.length) > LIMITS.unitLength) {
          throw limitExceeded(
            `${name}, line ${line},`,
            'characters in one entry',
            LIMITS.unitLength,
          );
        }
      }
    }
    yield entries;
  }
  if (entry.length > 0) yield [entry];
}

/** UTF-8 if the bytes are, since a converted file often keeps its old header; else as declared. */
async function findEncoding(file: SourceFile): Promise<string | undefined> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let declared: string | undefined;
  for await (const chunk of file.read()) {
    declared ??= declaredCharset(Buffer.from(chunk).toString('latin1')) ?? 'utf-8';
    if (/^utf-?8$/i.test(declared)) break;
    try {
      decoder.decode(chunk, { stream: true });
    } catch {
      return declared;
    }
  }
  return undefined;
}

export async function openPo(file: SourceFile, choices: ReadChoices): Promise<Table> {
  const encoding = choices.encoding ?? (await findEncoding(file));
  return {
    format: 'PO',
    shape: 'units',
    async *rows(onProgress) {
      let labels = catalogueLabels('');
      const lines = readLines(file.read(onProgress), file.name, encoding);
      for await (const entries of readEntries(lines, file.name)) {
        yield entries.flatMap((entry) => {
          const { line, sources, translations, fuzzy, fault } = entry;
          if (fault) return fault;
          if (sources.length === 0 || translations.length === 0) {
            return badRow(line, 'the entry lacks its msgid or its msgstr');
          }
          // A fuzzy translation is a tool's guess, taken from another message.
          if (sources[0])
            return messageRows(fuzzy ? { ...entry, translations: [] } : entry, labels);
          labels = catalogueLabels(translations[0]);
          return [];
        });
      }
    },
  };
}

export async function* writePo(table: OutTable): AsyncGenerator<string> {
  yield `msgid ""\nmsgstr ""\n${catalogueHeader(table.languages).map(quote).join('\n')}\n`;
  for await (const entries of catalogueEntries(table)) {
    yield entries
      .map(
        ({ msgctxt, msgid, msgstr }) =>
          `\n${msgctxt ? `msgctxt ${quote(msgctxt)}\n` : ''}msgid ${quote(msgid)}\nmsgstr ${quote(msgstr)}\n`,
      )
      .join('');
  }
}
