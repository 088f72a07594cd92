import { basename } from 'node:path';
import { YantaError } from '#main/contract/errors';
import { readLines } from './lines';

export interface WordVectors {
  width: number;
  vectors: Map<string, Float32Array>;
}

/** fastText and word2vec begin with the number of words and the width. GloVe has no such line. */
const HEADER = /^(\d+)[ \t]+(\d+)$/;
const GAP = /[ \t]+/;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;
const BINARY_NAME = /\.(bin|ftz|model|kv|npy)(\.gz)?$/i;
const TEXT_FORMS = "Choose vectors as text: fastText's .vec file, or GloVe's or word2vec's .txt.";

function widthOf(line: string): number {
  const fields = line.split(GAP);
  return (
    fields.length -
    1 -
    Math.max(
      0,
      fields.findLastIndex((field) => !NUMBER.test(field)),
    )
  );
}

/**
 * Reads the vectors of the `wanted` words from a text file of fastText, GloVe or word2vec. Only
 * their numbers are parsed and kept, since such files run to gigabytes. A word's first row wins.
 */
export async function readWordVectors(
  path: string,
  wanted: (word: string) => boolean,
): Promise<WordVectors> {
  const name = basename(path);
  const refuse = (problem: string): YantaError => new YantaError('INVALID_INPUT', name + problem);
  const vectors = new Map<string, Float32Array>();
  let [width, rows, number] = [0, 0, 0];
  let promised: number | undefined;

  const parse = (line: string, number: number): { word: string; values: Float32Array } => {
    const fields = line.split(GAP);
    const numbers = fields.splice(Math.max(1, fields.length - width));
    const values = Float32Array.from(numbers, Number);
    // A few of GloVe's words hold spaces, so only a number there means that the row is too long.
    const tooLong = fields.length > 1 && NUMBER.test(fields[1]) && /[.e]/i.test(fields[1]);
    if (values.length < width || tooLong || !values.every(Number.isFinite)) {
      throw refuse(
        `, line ${number}, is not a word and ${width} numbers with decimal points. The file may be cut short or damaged: get it again.`,
      );
    }
    return { word: fields.join(' '), values };
  };

  let last = { line: '', number };
  try {
    for await (const lines of readLines(path)) {
      for (const whole of lines) {
        number++;
        const line = whole.trimEnd().replace(/^[ \t]+/, '');
        if (!line) continue;
        if (width === 0) {
          const header = HEADER.exec(line);
          width = header ? Number(header[2]) : widthOf(line);
          if (width < 2)
            throw refuse(`, line ${number}, is not a word and its vector. ${TEXT_FORMS}`);
          if (header) promised = Number(header[1]);
          if (header) continue;
        }
        last = { line, number };
        const first = line.slice(0, line.search(GAP));
        if (rows++ > 0 && (vectors.has(first) || !wanted(first))) continue;
        const { word, values } = parse(line, number);
        if (wanted(word)) vectors.set(word, values);
      }
    }
  } catch (error) {
    const notText = error instanceof YantaError && error.details?.encoding;
    if (notText && BINARY_NAME.test(name)) throw refuse(` is a binary model. ${TEXT_FORMS}`);
    throw error;
  }
  if (rows === 0) throw refuse(` holds no vectors. ${TEXT_FORMS}`);
  // Shows a broken download, even if its last word is not wanted.
  parse(last.line, last.number);
  if (promised !== undefined && rows < promised) {
    throw refuse(
      ` ends after ${rows} of the ${promised} words that its first line promises. Get it again, or correct that line if you shortened it.`,
    );
  }
  return { width, vectors };
}
