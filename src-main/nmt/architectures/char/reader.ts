/** Word vectors from letters: a convolution, max-pooling and a highway layer (Kim et al. 2016). */
import type { Side } from '#main/contract/models';
import { ints, type Tensors } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import { END } from '#main/language/subword/index';
import type { Layers } from '../../layers';
import { longest } from '../../packing';
import { Part, type ParameterSpec } from '../../parameters';
import { END_WORD, type Word } from './spelling';

const LETTER_WIDTH = 32;
const KERNEL = 5;
/** The rest of a longer word is not read. */
const MOST_WINDOWS = 20;

export function readerParameters(side: Side, letters: number, width: number): ParameterSpec[] {
  const part = new Part(`${side}-embeddings`);
  return [
    part.table(`${side}.letters`, letters, LETTER_WIDTH),
    ...part.dense(`${side}.convolution`, KERNEL * LETTER_WIDTH, width),
    ...part.dense(`${side}.transform`, width, width),
    // The highway starts by mostly passing its input on.
    ...part.dense(`${side}.gate`, width, width, -1),
  ];
}

/** A row for each word that `packWords` found. */
export function readWords(layers: Layers, side: Side, width: number): Float {
  const { tape, graph } = layers;
  const letters = Array.from({ length: KERNEL }, (_, offset) =>
    layers.embed(`${side}.letters`, graph.input(`${side}.window${offset}`, 'int32'), LETTER_WIDTH),
  );
  const windows = tape.apply('concat', letters, { widths: letters.map(() => LETTER_WIDTH) });
  const like = graph.input(`${side}.words`, 'int32');
  const strongest = tape.apply('maxPool', [layers.dense(`${side}.convolution`, windows)], { like });
  const x = tape.apply('relu', [strongest]);
  const gate = tape.apply('sigmoid', [layers.dense(`${side}.gate`, x)]);
  const transformed = tape.apply('relu', [layers.dense(`${side}.transform`, x)]);
  const change = tape.apply('add', [transformed, tape.apply('scale', [x], -1)]);
  return layers.norm(tape.apply('add', [x, tape.apply('multiply', [gate, change])]), width);
}

/** Numbers the distinct words of some sentences, the end mark first, and feeds `readWords`. */
export function packWords(side: Side, sentences: Word[][]): { ids: number[][]; feeds: Tensors } {
  const numbers = new Map<string, number>();
  const spellings: number[][] = [];
  const numberOf = ({ letters }: Word): number => {
    const key = letters.join();
    if (!numbers.has(key)) numbers.set(key, spellings.push(letters) - 1);
    return numbers.get(key) as number;
  };
  numberOf(END_WORD);
  const ids = sentences.map((words) => words.map(numberOf));

  // Windows start at a word's first letter, and the last one sees one place past its end.
  const lasts = spellings.map(({ length }) => Math.max(0, length - KERNEL + 1));
  const count = spellings.length;
  const feeds: Tensors = { [`${side}.words`]: ints([count]) };
  for (let offset = 0; offset < KERNEL; offset++) {
    const letters = ints([Math.min(MOST_WINDOWS, longest(lasts) + 1) * count]);
    for (let row = 0; row < letters.data.length; row++) {
      // A short word repeats its last window, so its vector does not depend on its batch.
      const window = Math.min(Math.floor(row / count), lasts[row % count]);
      letters.data[row] = spellings[row % count][window + offset] ?? END;
    }
    feeds[`${side}.window${offset}`] = letters;
  }
  return { ids, feeds };
}
