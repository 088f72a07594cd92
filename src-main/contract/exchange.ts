import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import { corpusRole, countPairs, type Corpus, type CorpusKind } from './corpus';
import { countOf } from './counts';
import type { Failure } from './errors';
import { itemName, languageTag } from './fields';

/** A file is written with the first extension. `mono` says that one language is enough. */
export const FORMATS = {
  tmx: { label: 'TMX translation memory', extensions: ['tmx'], mono: false },
  xlsx: { label: 'Excel workbook', extensions: ['xlsx', 'xlsm'], mono: true },
  csv: { label: 'CSV', extensions: ['csv'], mono: true },
  tsv: { label: 'Tab-separated text', extensions: ['tsv', 'tab'], mono: true },
  jsonl: { label: 'JSON Lines', extensions: ['jsonl', 'ndjson'], mono: true },
  text: { label: 'Plain text', extensions: ['txt'], mono: true },
  moses: { label: 'Line-aligned text (zip)', extensions: ['zip'], mono: false },
  xliff: { label: 'XLIFF 1.2', extensions: ['xlf', 'xliff', 'mqxliff', 'mxliff'], mono: false },
  xliff2: { label: 'XLIFF 2.0', extensions: ['xlf'], mono: false },
  sdlxliff: { label: 'SDLXLIFF', extensions: ['sdlxliff'], mono: false },
  po: { label: 'Gettext PO', extensions: ['po', 'pot'], mono: false },
  mo: { label: 'Gettext MO', extensions: ['mo', 'gmo'], mono: false },
  tbx: { label: 'TBX termbase', extensions: ['tbx'], mono: false },
};
export type ExportFormat = keyof typeof FORMATS;
export const exportFormat = z.enum(Object.keys(FORMATS) as ExportFormat[]);

/** In lower case, and before any .gz. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name.toLowerCase().replace(/\.gz$/, ''))?.[1] ?? '';
}

export function formatOf(name: string): ExportFormat | undefined {
  const extension = extensionOf(name);
  return exportFormat.options.find((format) => FORMATS[format].extensions.includes(extension));
}

export const SEPARATORS = { tab: '\t', comma: ',', semicolon: ';', pipe: '|', pipes: ' ||| ' };

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

/** What a user may settle about a file where Yanta cannot tell, or tells wrongly. */
export const readChoices = z.object({
  columns: z
    .array(z.string().trim().min(1, 'must not be empty'))
    .min(1)
    .max(2, 'names at most two columns')
    .optional()
    .describe("the columns that hold the project's languages, by number, heading or code: 3,4"),
  header: z.enum(['yes', 'no']).optional().describe('whether the first row names the columns'),
  separator: z
    .enum(Object.keys(SEPARATORS) as (keyof typeof SEPARATORS)[])
    .optional()
    .describe('what stands between columns'),
  sheet: z.string().optional().describe('the sheet of a workbook'),
  encoding: z
    .string()
    .refine(isEncoding, 'must be an encoding, such as windows-1252 or utf-16le')
    .optional()
    .describe('the encoding of text that is not UTF-8 and does not say what it is'),
});
export type ReadChoices = z.infer<typeof readChoices>;

export const contentOptions = z.object({
  mono: languageTag.optional().describe('import text in this one language'),
  dictionary: z.boolean().optional().describe('the pairs are words or terms, not sentences'),
});

export const corpusOptions = z.object({
  name: itemName.describe('the name of the new corpus'),
  role: corpusRole.default('train').describe('what the corpus is for'),
  skipBad: z.boolean().optional().describe('take the good units of a file that has bad ones'),
});

/** `name` is the path within a dropped folder, which an upload's own path has lost. */
const importFile = z.object({ path: z.string().min(1), name: z.string().min(1).optional() });
export type ImportFile = z.infer<typeof importFile>;

const previewRequest = contentOptions.extend({
  files: z.array(importFile).min(1),
  /** For every source. */
  choices: readChoices.default({}),
  /** For single sources, by their keys. */
  choicesBySource: z.record(z.string(), readChoices).default({}),
});
export type PreviewRequest = z.infer<typeof previewRequest>;

const importRequest = previewRequest.extend({
  ...corpusOptions.shape,
  /** The keys of the sources to take, if not all. */
  only: z.array(z.string()).min(1).optional(),
});
export type ImportRequest = z.infer<typeof importRequest>;

const opusImport = corpusOptions.extend({ url: z.url() });
export type OpusImport = z.infer<typeof opusImport>;

export interface Column {
  /** What `ReadChoices.columns` calls it. */
  key: string;
  label: string;
  example: string;
}

export interface BadUnit {
  file: string;
  line: number;
  cause: string;
}

/** One file, or two that are line-aligned, as it would be imported. */
export interface SourcePreview {
  key: string;
  files: string[];
  /** A name for a corpus made of it. */
  suggestedName: string;
  format: string;
  kind: CorpusKind;
  /** One for each side of `rows`. */
  languages: string[];
  columns: Column[];
  /** The keys of the columns that `rows` shows; empty when the user has to choose. */
  chosen: string[];
  /** Set for tables, whose first row may be a header. */
  hasHeader?: boolean;
  sheets?: string[];
  sheet?: string;
  rows: { line: number; cells: string[] }[];
  notes: string[];
  /** Why it cannot be imported as things stand. */
  failure?: Failure;
}

export interface Preview {
  sources: SourcePreview[];
  /** Files of a folder or zip that are no corpus. */
  ignored: string[];
}

export interface ImportResult {
  corpus: Corpus;
  /** Units left out for want of a translation. */
  untranslated: number;
  /** Units left out as unreadable, and the first of them. */
  bad: number;
  badUnits: BadUnit[];
  notes: string[];
}

export interface ExportResult {
  files: string[];
  size: number;
  notes: string[];
}

export interface OpusCorpus {
  name: string;
  version: string;
  /** OPUS does not know it for every corpus. */
  pairs: number | null;
  kibibytes: number;
  url: string;
}

export function describeOpusSize({ pairs, kibibytes }: OpusCorpus): string {
  const download = `${Math.max(0.1, kibibytes / 1024).toFixed(1)} MiB`;
  return pairs ? `${countOf(pairs, 'pair')}, ${download}` : download;
}

export function describeImport({ corpus, untranslated, bad }: ImportResult): string {
  const left = [
    untranslated > 0 && countOf(untranslated, 'untranslated unit'),
    bad > 0 && countOf(bad, 'bad unit'),
  ].filter(Boolean);
  const size = countPairs(corpus.size, corpus.kind);
  return `Imported ${size} as "${corpus.name}"${left.length > 0 ? `, leaving out ${left.join(' and ')}` : ''}.`;
}

const started = type<{ jobId: number }>();

export const exchangeContract = {
  preview: oc.input(previewRequest).output(type<Preview>()),
  /** The job's result is an `ImportResult`. */
  import: oc.input(importRequest).output(started),
  /** Deletes uploads that are no longer needed. Any other path is left alone. */
  discard: oc.input(z.object({ paths: z.array(z.string()) })),
  /** The job's result is an `ExportResult`, whose file can be downloaded. */
  export: oc.input(z.object({ name: z.string(), format: exportFormat })).output(started),
  /** Asks OPUS, over the network, what it has for the project's languages. */
  listOpus: oc.output(type<OpusCorpus[]>()),
  /** Downloads and imports one of them. The job's result is an `ImportResult`. */
  importOpus: oc.input(opusImport).output(started),
};
