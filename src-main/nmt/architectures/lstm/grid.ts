/** A recurrent layer sees B sentences as a grid of T·B rows, step after step, padded at the end. */
import { ints, type Tensors } from '#main/contract/tensor';
import type { Graph } from '#main/graph/graph';
import type { Rearrangement } from '#main/graph/rows';
import { END } from '#main/language/subword/index';
import { attentionBias, longest, rowLengths, type Sentence } from '../../packing';
import type { Packed } from '../architecture';

export function rearrangementInput(graph: Graph, name: string): Rearrangement {
  return {
    forth: graph.input(`${name}.forth`, 'int32'),
    back: graph.input(`${name}.back`, 'int32'),
  };
}

function packRearrangement(name: string, forth: number[], rows: number): Tensors {
  const back = new Int32Array(rows).fill(-1);
  forth.forEach((row, place) => {
    if (row >= 0) back[row] = place;
  });
  return {
    [`${name}.forth`]: ints([forth.length], Int32Array.from(forth)),
    [`${name}.back`]: ints([rows], back),
  };
}

/** Each sentence has the end mark before it (shift 1) or after (0). */
function gridIds(sentences: Sentence[], shift: 0 | 1): Int32Array {
  const count = sentences.length;
  const ids = new Int32Array(longest(rowLengths(sentences)) * count).fill(END);
  sentences.forEach((sentence, column) => {
    for (let step = 0; step < sentence.length; step++)
      ids[(step + shift) * count + column] = sentence[step];
  });
  return ids;
}

/** [B, 1, S] */
export function packSourceBias(lengths: number[]): Tensors {
  const bias = attentionBias(1, lengths);
  return { 'source.bias': { ...bias, dims: [lengths.length, 1, longest(lengths)] } };
}

/** `reversed` turns each sentence round within its own length, and `last` takes its last step. */
export function packSourceGrid(sources: Sentence[]): Tensors {
  const ids = gridIds(sources, 0);
  const lengths = rowLengths(sources);
  const count = sources.length;
  const reversed = Array.from(ids, (_, row) => {
    const step = lengths[row % count] - 1 - Math.floor(row / count);
    return step < 0 ? -1 : step * count + (row % count);
  });
  return {
    'source.ids': ints([ids.length], ids),
    ...packSourceBias(lengths),
    ...packRearrangement('source.reversed', reversed, ids.length),
    ...packRearrangement('source.last', reversed.slice(0, count), ids.length),
  };
}

/** `tokens` takes the rows that are not padding, sentence after sentence. */
export function packTargetGrid(name: string, targets: Sentence[]): Tensors {
  const ids = gridIds(targets, 1);
  const tokens = rowLengths(targets).flatMap((length, column) =>
    Array.from({ length }, (_, step) => step * targets.length + column),
  );
  return {
    [`${name}.ids`]: ints([ids.length], ids),
    ...packRearrangement(`${name}.tokens`, tokens, ids.length),
  };
}

/** Feeds `Lstm.teacherForced`. */
export function packGrids(sources: Sentence[], targets: Sentence[]): Omit<Packed, 'labels'> {
  const feeds = { ...packSourceGrid(sources), ...packTargetGrid('target', targets) };
  return {
    feeds,
    rows: Math.max(feeds['source.ids'].data.length, feeds['target.ids'].data.length),
  };
}
