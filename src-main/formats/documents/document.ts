import { YantaError } from '#main/contract/errors';
import { limitExceeded } from '../limits';

/** Milliseconds from the start of the film. */
export interface TimeSpan {
  start: number;
  end: number;
}

export interface Place {
  /** From 1, in a PDF or in text with form feeds. */
  page?: number;
  /** From 1, in plain text and subtitles. */
  line?: number;
  time?: TimeSpan;
}

export interface DocumentSentence extends Place {
  text: string;
  /** From 0, without gaps. */
  paragraph: number;
}

export interface Document {
  sentences: DocumentSentence[];
  /** What the user should know, such as pages that had no text. */
  notes: string[];
}

export interface DocumentOptions {
  language: string;
  /** Take each line (or subtitle, or paragraph where there are no lines) as one sentence. */
  lines?: boolean;
  /** What messages call the file; its own name by default. */
  name?: string;
}

/** A line, a subtitle or the whole of a paragraph. */
export interface Piece extends Place {
  text: string;
}

/** Pieces that read on, one from another. */
export type Paragraph = Piece[];

export interface Source extends DocumentOptions {
  path: string;
  name: string;
  notes: Set<string>;
  /** Characters left out because their font is a legacy one without a table. */
  unconverted: number;
}

export type DocumentReader = (source: Source) => Promise<Paragraph[]>;

/** Each is far above real use. docs/documents.md lists them. */
export const DOCUMENT_LIMITS = {
  /** Of a PDF or DOCX, which may be mostly pictures. */
  packedBytes: 300_000_000,
  /** Of any other file, one part of a DOCX or one stream of a PDF. */
  textBytes: 64_000_000,
  pdfPages: 10_000,
  lines: 1_000_000,
  htmlDepth: 2_000,
};

export function checkLimit({ name }: Source, count: number, what: string, limit: number): void {
  if (count > limit) throw limitExceeded(name, what, limit);
}

/** `reason` lets an interface tell the causes apart. */
export function unreadable(
  { name }: Source,
  reason: 'empty' | 'scan' | 'garbage' | 'password' | 'corrupt' | 'format',
  message: string,
): YantaError {
  return new YantaError('INVALID_INPUT', `${name}${message}`, { reason });
}
