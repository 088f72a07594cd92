import { posix } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { extensionOf, formatOf, type ReadChoices } from '#main/contract/exchange';
import {
  GENERAL_READERS,
  openDelimited,
  openLines,
  openXlsx,
  READERS,
  type SourceFile,
  type SourceFiles,
  type Table,
} from '#main/formats/corpus/index';
import { isDocument, readDocument } from '#main/formats/documents/index';
import { languageName } from '#main/language/language-names';
import type { LanguageLabels, Side } from '../language-labels';

/** One file, or two that are line-aligned. */
export interface Source {
  key: string;
  files: SourceFile[];
  suggestedName: string;
  notes: string[];
  open(choices: ReadChoices): Table | Promise<Table>;
}

function suggestName(name: string): string {
  const parts = name.replace(/\.gz$/i, '').split('/');
  const [last = ''] = parts.slice(-1);
  const words = (formatOf(last) ? last.replace(/\.[^.]+$/, '') : last).replace(
    /^[-_. ]+|[-_. ]+$/g,
    '',
  );
  return (words || parts.at(-2) || 'corpus').replace(/[\\:*?"<>|]/g, ' ').slice(0, 80);
}

function toSource(files: SourceFile[], open: Source['open'], stem = files[0].name): Source {
  return {
    key: files[0].path ?? files[0].name,
    files,
    suggestedName: suggestName(stem),
    notes: [],
    open,
  };
}

/** The source for a file whose extension names a bilingual format. */
function formatSource(file: SourceFile, all: SourceFiles): Source | undefined {
  const { name, path } = file;
  const format = formatOf(name);
  if (format === 'xlsx' && path) {
    return toSource([file], async (choices) =>
      openXlsx(await all.openZip(path, name), name, choices),
    );
  }
  const reader = format
    ? READERS[format]
    : all.incidental.has(file)
      ? undefined
      : GENERAL_READERS[extensionOf(name)];
  return reader && toSource([file], (choices) => reader(file, choices));
}

/** A document gives its sentences, which can only be monolingual text. */
function documentSource(file: SourceFile, path: string, language?: string): Source {
  const { name } = file;
  const open = async (): Promise<Table> => {
    if (!language) {
      throw new YantaError(
        'INVALID_INPUT',
        `${name} is a document, not a list of pairs. Align it with its translation, or import it as monolingual text.`,
        { problem: 'one-language' },
      );
    }
    const { sentences, notes } = await readDocument(path, { language, name });
    const rows = sentences.map(({ text, line, paragraph }) => ({
      line: line ?? paragraph + 1,
      cells: [text],
    }));
    return { format: 'Document', shape: 'lines', rows: () => [rows], notes };
  };
  return toSource([file], open, name.replace(/\.[^.]+$/, ''));
}

function alignedSource(files: SourceFile[], labels: LanguageLabels): Source {
  const named = files.map(({ name }) => labels.inFileName(name));
  const reversed = named[0]?.side !== 0 && named[1]?.side !== 1 && named.some(Boolean);
  const ordered = reversed ? files.toReversed() : files;
  const stem = labels.inFileName(ordered[0].name, true)?.stem;
  const source = toSource(ordered, (choices) => openLines(ordered, choices), stem);
  if (reversed) {
    source.notes.push(
      `By the files' names, ${ordered[0].name} was taken as ${languageName(labels.languages[0])}.`,
    );
  }
  for (const { name } of files) {
    const extension = extensionOf(name);
    if (labels.sideOf(extension) === undefined && labels.isLanguage(extension)) {
      source.notes.push(
        `The name of ${name} says ${languageName(extension)}, which is not a language of this project.`,
      );
    }
  }
  return source;
}

/** Pairs files whose names differ only in the language. Any other must hold both languages. */
function pairByName(files: SourceFile[], labels: LanguageLabels): Source[] {
  const groups = new Map<string, { file: SourceFile; side?: Side }[]>();
  for (const file of files) {
    const { side, stem = file.name } = labels.inFileName(file.name, true) ?? {};
    const key = stem.replace(/\.gz$/i, '');
    groups.set(key, [...(groups.get(key) ?? []), { file, side }]);
  }
  return [...groups.values()].flatMap((group) => {
    const pair = [0, 1].flatMap((side) =>
      group.filter((member) => member.side === side).slice(0, 1),
    );
    if (group.length === 2 && pair.length === 2)
      return alignedSource(
        pair.map(({ file }) => file),
        labels,
      );
    return group.map(({ file }) => toSource([file], (choices) => openDelimited(file, choices)));
  });
}

/** Sorts an import's files into sources. `mono` is the side of monolingual text. */
export function findSources(
  all: SourceFiles,
  labels: LanguageLabels,
  mono?: Side,
): { sources: Source[]; ignored: string[] } {
  const sources: Source[] = [];
  const plain: SourceFile[] = [];
  const ignored: string[] = [];
  const language = mono === undefined ? undefined : labels.languages[mono];
  for (const file of all.files) {
    const source = formatSource(file, all);
    if (source) sources.push(source);
    else if (all.incidental.has(file) && !looksLikeCorpus(file, labels, mono))
      ignored.push(file.name);
    else if (file.path && isDocument(file.path))
      sources.push(documentSource(file, file.path, language));
    else plain.push(file);
  }
  const sides = plain.map(({ name }) => labels.inFileName(name)?.side);
  if (mono !== undefined) {
    sources.push(...plain.map((file) => toSource([file], (choices) => openLines([file], choices))));
  } else if (
    plain.length === 2 &&
    !plain.some((file) => all.incidental.has(file)) &&
    (sides[0] === undefined || sides[0] !== sides[1])
  ) {
    sources.push(alignedSource(plain, labels));
  } else {
    sources.push(...pairByName(plain, labels));
  }
  if (sources.length === 0) {
    const seen = ignored
      .slice(0, 5)
      .map((name) => posix.basename(name))
      .join(', ');
    throw new YantaError(
      'INVALID_INPUT',
      `No corpus in ${labels.languages.join(' and ')} was found${seen && ` among ${seen}`}. Line-aligned files need names such as text.${labels.languages.join(' and text.')}.`,
    );
  }
  return { sources, ignored };
}

/** A folder or zip also holds licences, lists of ids and other languages. */
function looksLikeCorpus({ name, path }: SourceFile, labels: LanguageLabels, mono?: Side): boolean {
  if (/^(readme|licen[cs]e|copying)\b/i.test(posix.basename(name))) return false;
  const extension = extensionOf(name);
  const side = labels.inFileName(name, true)?.side;
  if (mono !== undefined && side !== undefined && side !== mono) return false;
  if (extension === 'txt') return true;
  if (path && isDocument(path)) return mono !== undefined;
  return (
    side !== undefined &&
    (!extension ||
      labels.inFileName(extension, true) !== undefined ||
      labels.sideOf(extension) === side)
  );
}
