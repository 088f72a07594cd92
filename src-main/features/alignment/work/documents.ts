/** From paths to sentences, and why two documents cannot be aligned. */
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { countOf } from '#main/contract/counts';
import { bySide, type Sides } from '#main/contract/links';
import { readDocument } from '#main/formats/documents/index';
import { readAllLines } from '#main/formats/lines';
import type { TaskContext } from '#main/jobs/kind';
import { align, type Sentence, type Verdict } from '#main/language/align/index';
import type { AlignedFiles, FilesRequest } from '../tasks';
import { addVectors } from './encoding';

export interface NamedFile {
  path: string;
  name: string;
}

export interface NamedDocument extends NamedFile {
  sentences: Sentence[];
  notes: string[];
}

const PROBLEMS: Record<Exclude<Verdict, 'aligned'>, string> = {
  empty: 'cannot be aligned, because one of them is empty. Choose another file.',
  unrelated:
    'seem unrelated: too few of their sentences correspond. Check that one translates the other.',
  'same-language': 'are in the same language. Choose a document and its translation.',
};

/** Why the links of two documents must not be used, if there is a reason. */
export function refusal(
  { source, target }: Sides<NamedDocument>,
  verdict: Verdict,
  anyway: boolean,
): YantaError | undefined {
  if (verdict === 'aligned' || (anyway && verdict !== 'empty')) return;
  const message = `${source.name} and ${target.name} ${PROBLEMS[verdict]}`;
  return new YantaError('INVALID_INPUT', message, { verdict });
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path)).isDirectory();
}

export async function readNamed(
  { path, name }: NamedFile,
  language: string,
  lines: boolean,
): Promise<NamedDocument> {
  return { path, name, ...(await readDocument(path, { language, name, lines })) };
}

export async function withTranslation(
  document: NamedDocument,
  path: string | undefined,
): Promise<NamedDocument> {
  if (!path) return document;
  const { name, sentences } = document;
  const lines = await readAllLines(path);
  const written = lines.findLastIndex((line) => line.trim()) + 1;
  const needed = sentences.findLastIndex(({ text }) => text.trim()) + 1;
  if (written > sentences.length || lines.length < needed) {
    throw new YantaError(
      'INVALID_INPUT',
      `${basename(path)} has ${countOf(lines.length, 'line')}, but ${name} has ${countOf(sentences.length, 'sentence')}. The translation needs one line for each; if the source has one sentence a line, add --lines.`,
    );
  }
  return {
    ...document,
    sentences: sentences.map((one, at) => ({ ...one, translation: lines[at] })),
  };
}

export async function alignFiles(
  request: FilesRequest,
  { report }: TaskContext,
): Promise<AlignedFiles> {
  const { paths, from, to, lines, translation } = request;
  if ((await isFolder(paths.source)) || (await isFolder(paths.target))) {
    throw new YantaError('INVALID_INPUT', 'Folders are aligned into a project. Add --name NAME.');
  }
  const files = bySide((side) => ({ path: paths[side], name: basename(paths[side]) }));
  const documents = {
    source: await withTranslation(await readNamed(files.source, from, lines), translation),
    target: await readNamed(files.target, to, lines),
  };
  const reportRest = await addVectors(Object.values(documents), request.encoder, report);
  const { verdict, links } = align({
    ...bySide((side) => documents[side].sentences),
    onProgress: (share) => reportRest('Aligning', share),
  });
  const refused = refusal(documents, verdict, request.anyway);
  if (refused) throw refused;
  return {
    links,
    sentences: bySide((side) => documents[side].sentences.map(({ text }) => text)),
    notes: [...documents.source.notes, ...documents.target.notes],
  };
}
