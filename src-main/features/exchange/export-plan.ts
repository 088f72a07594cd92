import { basename, resolve } from 'node:path';
import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { extensionOf, formatOf, FORMATS, type ExportFormat } from '#main/contract/exchange';
import type { ProjectLanguages } from '#main/contract/projects';
import type { ExportPlan } from './kinds';
import { LanguageLabels } from './language-labels';

function refuse(message: string): never {
  throw new YantaError('INVALID_INPUT', message);
}

/** Settles which files an export writes, and in what format. */
export function planExport(
  { name, kind, language }: Corpus,
  { from, to }: ProjectLanguages,
  given: string[],
  chosen?: ExportFormat,
): ExportPlan {
  const labels = new LanguageLabels([from, to]);
  const paths = given.map((path) => resolve(path));
  const sides = paths.map((path) => labels.inFileName(basename(path))?.side);
  const [path] = paths;
  if (paths.length > 1) {
    if (kind === 'mono') refuse(`"${name}" has one language. Name one file.`);
    if (paths[0] === paths[1]) refuse('The two languages need two different files.');
    if ([chosen, ...paths.map(formatOf)].some((format) => format && format !== 'text')) {
      refuse('Two files are written as line-aligned text. For another format, name one file.');
    }
    const reversed = sides[0] === 1 && sides[1] === 0;
    const files = paths.map((file, at) => ({ path: file, column: reversed ? 1 - at : at }));
    return { name, format: 'text', files };
  }
  const extension = extensionOf(path);
  const ofLanguage = labels.sideOf(extension) !== undefined;
  const format = chosen ?? formatOf(path) ?? (ofLanguage ? 'text' : undefined);
  if (!format) {
    const known = new Set(Object.values(FORMATS).map(({ extensions }) => `.${extensions[0]}`));
    refuse(`${basename(path)} names no format. End the name in one of ${[...known].join(' ')}`);
  }
  if (kind === 'mono' && !FORMATS[format].mono) {
    refuse(
      `"${name}" is all in ${language}, and ${FORMATS[format].label} needs two languages. Export it as .txt.`,
    );
  }
  if (format !== 'text') return { name, format, files: [{ path }] };
  if (kind === 'mono') return { name, format, files: [{ path, column: 0 }] };
  if (sides[0] !== undefined) return { name, format, files: [{ path, column: sides[0] }] };
  const files = [from, to].map((tag, column) => ({
    path: path.replace(/(\.txt)?(\.gz)?$/i, `.${tag}$&`),
    column,
  }));
  return { name, format, files };
}
