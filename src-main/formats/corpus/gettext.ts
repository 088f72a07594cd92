import { isBlank, spaceOut, type OutTable, type Row } from './table';

/** An entry of a PO or MO catalogue. */
export interface Message {
  line: number;
  /** The singular, then any plural. */
  sources: string[];
  translations: string[];
}

export function headerField(header: string, name: string): string | undefined {
  return new RegExp(`^${name}:[ \\t]*(\\S.*)`, 'im').exec(header)?.[1].trim();
}

export function declaredCharset(header: string): string | undefined {
  return /charset=([\w-]+)/i.exec(header)?.[1];
}

/** The languages of `msgid` and `msgstr`. By gettext's convention the first is English. */
export function catalogueLabels(header: string): string[] {
  const target = headerField(header, 'Language')?.replace(/[@.].*/, '') ?? 'msgstr';
  const source = headerField(header, 'X-Source-Language');
  return [
    source && source !== 'C' ? source : /^en\b/i.test(target.replace('_', '-')) ? 'msgid' : 'en',
    target,
  ];
}

/** The singular, and the plural too where there are two forms: with more, their use varies. */
export function messageRows({ line, sources, translations }: Message, labels: string[]): Row[] {
  return sources
    .slice(0, translations.length === 2 ? 2 : 1)
    .map((source, form) => ({ line, cells: [source, translations[form] ?? ''], labels }));
}

export function catalogueHeader([from, to]: string[]): string[] {
  return [
    `Language: ${to.replaceAll('-', '_')}\n`,
    `X-Source-Language: ${from.replaceAll('-', '_')}\n`,
    'MIME-Version: 1.0\n',
    'Content-Type: text/plain; charset=UTF-8\n',
    'Content-Transfer-Encoding: 8bit\n',
  ];
}

/** A catalogue holds a source only once, so repeats get a numbered context. */
export async function* catalogueEntries(
  table: OutTable,
): AsyncGenerator<{ msgctxt?: string; msgid: string; msgstr: string }[]> {
  const uses = new Map<string, number>();
  for await (const rows of table.rows()) {
    yield rows.flatMap(({ cells }) => {
      // eslint-disable-next-line no-control-regex
      const [msgid, translation] = spaceOut(table, cells, /[\0\x04]/g, 'controls');
      if (isBlank(msgid) || isBlank(translation)) {
        table.lose('half-empty');
        return [];
      }
      const use = (uses.get(msgid) ?? 0) + 1;
      uses.set(msgid, use);
      return { msgctxt: use > 1 ? String(use) : undefined, msgid, msgstr: translation };
    });
  }
}
