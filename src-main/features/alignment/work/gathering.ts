/** Reads the documents of a new alignment, and finds which belong together. */
import { readdir } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { AlignmentRequest, GivenDocuments, LeftOver } from '#main/contract/alignment';
import type { TextPair } from '#main/contract/corpus';
import { countOf } from '#main/contract/counts';
import { toFailure, YantaError } from '#main/contract/errors';
import { bySide, SIDES, type Side, type Sides } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import { limitExceeded } from '#main/formats/limits';
import type { TaskContext } from '#main/jobs/kind';
import { MAX_DOCUMENTS, pairDocuments } from '#main/language/align/index';
import { directionOf, scriptWarning } from '#main/language/text-evidence';
import { isFolder, readNamed, withTranslation } from './documents';
import type { NamedDocument, NamedFile } from './documents';

/** Hidden files, and what systems and office programs leave beside the user's. */
const CLUTTER = /(^|[\\/])(\.|~\$|__MACOSX|Thumbs\.db$|desktop\.ini$)/i;
const NO_PARTNER = 'No document on the other side translates it.';
/** Of the time, the rest being pairing. */
const READING = 0.5;
/** Enough of a document to tell its language. */
const TELLING_SENTENCES = 500;

type Request = AlignmentRequest & Direction;

/** `confidence` is null if the user put the two together. */
export type DocumentPair = Sides<NamedDocument> & { confidence: number | null };

export interface Gathered {
  /** In the request's direction. */
  pairs: DocumentPair[];
  leftOver: LeftOver[];
  notes: string[];
}

async function listFiles(items: GivenDocuments[Side]): Promise<NamedFile[]> {
  const files: NamedFile[] = [];
  for (const { path: given, name = basename(given) } of items) {
    if (!(await isFolder(given))) {
      if (items.length === 1 || !CLUTTER.test(name)) files.push({ path: given, name });
      continue;
    }
    const before = files.length;
    for (const entry of await readdir(given, { recursive: true, withFileTypes: true })) {
      const path = join(entry.parentPath, entry.name);
      const name = relative(given, path);
      if ((entry.isFile() || entry.isSymbolicLink()) && !CLUTTER.test(name))
        files.push({ path, name });
    }
    if (files.length > before) continue;
    throw new YantaError('INVALID_INPUT', `The folder ${given} is empty. Choose another.`);
  }
  if (files.length > MAX_DOCUMENTS) throw limitExceeded('One side', 'documents', MAX_DOCUMENTS);
  return files.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }));
}

async function pairByContent(
  files: Sides<NamedFile[]>,
  request: Request,
  knownPairs: TextPair[],
  report: TaskContext['report'],
): Promise<Omit<Gathered, 'notes'>> {
  if (request.translation) {
    throw new YantaError(
      'INVALID_INPUT',
      'A translation file goes with one source document. For many, name a model with --model.',
    );
  }
  const sourcePaths = new Set(files.source.map(({ path }) => path));
  const twice = files.target.find(({ path }) => sourcePaths.has(path));
  if (twice) {
    throw new YantaError(
      'INVALID_INPUT',
      `${twice.name} is on both sides. Keep each language in a folder of its own.`,
    );
  }

  const languages = { source: request.from, target: request.to };
  const read = bySide((): NamedDocument[] => []);
  const leftOver: LeftOver[] = [];
  let done = 0;
  for (const side of SIDES) {
    const language = languages[side];
    for (const file of files[side]) {
      const { name } = file;
      report(`Reading ${name}`, (READING * done++) / (files.source.length + files.target.length));
      await readNamed(file, language, request.lines).then(
        (document) => read[side].push(document),
        (error: unknown) => leftOver.push({ name, language, cause: toFailure(error).message }),
      );
    }
  }
  const found = pairDocuments({
    sources: read.source.map(({ sentences }) => sentences),
    targets: read.target.map(({ sentences }) => sentences),
    knownPairs,
    onProgress: (share) => report('Pairing the documents', READING + (1 - READING) * share),
  });
  for (const side of SIDES) {
    for (const at of found.leftOver[side]) {
      leftOver.push({ name: read[side][at].name, language: languages[side], cause: NO_PARTNER });
    }
  }
  const pairs = found.pairs.map((pair) => ({
    ...bySide((side) => read[side][pair[side]]),
    confidence: pair.confidence,
  }));
  return { pairs, leftOver };
}

async function readPair(files: Sides<NamedFile>, request: Request): Promise<Sides<NamedDocument>> {
  return {
    source: await readNamed(files.source, request.from, request.lines),
    target: await readNamed(files.target, request.to, request.lines),
  };
}

function opening({ sentences }: NamedDocument): string[] {
  return sentences.slice(0, TELLING_SENTENCES).map(({ text }) => text);
}

export async function gatherDocuments(
  given: GivenDocuments,
  request: Request,
  knownPairs: TextPair[],
  report: TaskContext['report'],
): Promise<Gathered> {
  const files = { source: await listFiles(given.source), target: await listFiles(given.target) };
  report('Reading the documents', 0);
  const first = bySide((side) => files[side][0]);
  const { pairs, leftOver } = SIDES.every((side) => files[side].length === 1)
    ? { pairs: [{ ...(await readPair(first, request)), confidence: null }], leftOver: [] }
    : await pairByContent(files, request, knownPairs, report);

  const languages = [request.from, request.to];
  const reversed = pairs.filter(
    ({ source, target }) => directionOf([source, target].map(opening), languages) === 'reversed',
  );
  // They are read again, since the language decides how a text is split.
  for (const pair of reversed) {
    Object.assign(pair, await readPair({ source: pair.target, target: pair.source }, request));
  }
  if (request.translation) {
    const side = reversed.length > 0 ? 'target' : 'source';
    pairs[0][side] = await withTranslation(pairs[0][side], request.translation);
  }
  for (const pair of pairs) {
    for (const [at, document] of [pair.source, pair.target].entries()) {
      const warning = scriptWarning(document.name, opening(document), languages[at]);
      if (warning) document.notes.push(warning);
    }
  }
  const notes = reversed.slice(0, 1).map(({ source, target }) => {
    const more = reversed.length - 1;
    return `By the look of the text, ${source.name} and ${target.name} were given the wrong way round, so they were exchanged.${more > 0 ? ` The same goes for ${countOf(more, 'more pair')}.` : ''}`;
  });
  return { pairs, leftOver, notes };
}
