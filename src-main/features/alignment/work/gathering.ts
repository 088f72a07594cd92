/** Reads the documents of a new alignment, and finds which belong together. */
import { readdir } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import type { AlignmentRequest, GivenDocuments, LeftOver } from '#main/contract/alignment';
import type { TextPair } from '#main/contract/corpus';
import { toFailure, YantaError } from '#main/contract/errors';
import { bySide, SIDES, type Side, type Sides } from '#main/contract/links';
import type { Direction } from '#main/contract/models';
import { readDocument } from '#main/formats/documents/index';
import { limitExceeded } from '#main/formats/limits';
import type { TaskContext } from '#main/jobs/kind';
import { MAX_DOCUMENTS, pairDocuments } from '#main/language/align/index';
import { isFolder, readTwoDocuments, type NamedDocument } from './documents';

/** Hidden files, and what systems and office programs leave beside the user's. */
const CLUTTER = /(^|[\\/])(\.|~\$|__MACOSX|Thumbs\.db$|desktop\.ini$)/i;
const NO_PARTNER = 'No document on the other side translates it.';
/** Of the time, the rest being pairing. */
const READING = 0.5;

/** `confidence` is null if the user put the two together. */
export type DocumentPair = Sides<NamedDocument> & { confidence: number | null };

export interface Gathered {
  /** In the request's direction. */
  pairs: DocumentPair[];
  leftOver: LeftOver[];
}

async function listFiles(items: GivenDocuments[Side]): Promise<{ path: string; name: string }[]> {
  const files: { path: string; name: string }[] = [];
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

export async function gatherDocuments(
  given: GivenDocuments,
  request: AlignmentRequest & Direction,
  knownPairs: TextPair[],
  report: TaskContext['report'],
): Promise<Gathered> {
  const files = { source: await listFiles(given.source), target: await listFiles(given.target) };
  if (SIDES.every((side) => files[side].length === 1)) {
    report('Reading the documents', 0);
    const paths = bySide((side) => files[side][0].path);
    const documents = await readTwoDocuments({ ...request, paths });
    return { pairs: [{ ...documents, confidence: null }], leftOver: [] };
  }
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
    for (const { path, name } of files[side]) {
      report(`Reading ${name}`, (READING * done++) / (files.source.length + files.target.length));
      await readDocument(path, { language, name, lines: request.lines }).then(
        (document) => read[side].push({ name, ...document }),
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
