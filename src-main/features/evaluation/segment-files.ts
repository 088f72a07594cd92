import { countOf } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { readAllLines } from '#main/formats/lines';

export async function readSegmentFile(path: string, name = path): Promise<string[]> {
  const lines = await readAllLines(path);
  if (lines.length > 0) return lines;
  throw new YantaError('INVALID_INPUT', `${name} is empty. It needs one sentence on each line.`);
}

/** `other` names what `lines` should be as long as, and says how long that is. */
export function wrongLength(name: string, lines: string[], other: string): YantaError {
  const blank = lines.length - 1 - lines.findLastIndex((line) => line.trim());
  const hint = blank > 0 ? `, and ${name} ends with ${countOf(blank, 'empty line')}` : '';
  return new YantaError(
    'INVALID_INPUT',
    `${name} has ${countOf(lines.length, 'line')}, but ${other}. Each source sentence needs exactly one line${hint}.`,
  );
}
