import { floats, ints, type Tensor, type Tensors } from '#main/contract/tensor';
import type { Layout } from '#main/graph/attention';
import type { Graph, Indices } from '#main/graph/graph';
import { END } from '#main/language/subword/index';

/** Token ids, without the end mark. */
export type Sentence = ArrayLike<number>;

/** Several sentences as the rows of one matrix. */
export interface Stream {
  /** [N] each */
  ids: Indices;
  positions: Indices;
  layout: Layout;
}

/** The most tokens in a source or a translation, the end mark included. */
export const MAX_POSITIONS = 1024;

const HIDDEN = -1e9;

export function layoutInput(graph: Graph, name: string): Layout {
  return {
    toHeads: graph.input(`${name}.toHeads`, 'int32'),
    toRows: graph.input(`${name}.toRows`, 'int32'),
  };
}

export function streamInput(graph: Graph, name: string): Stream {
  return {
    ids: graph.input(`${name}.ids`, 'int32'),
    positions: graph.input(`${name}.positions`, 'int32'),
    layout: layoutInput(graph, name),
  };
}

export function longest(lengths: number[]): number {
  return lengths.reduce((most, length) => Math.max(most, length), 0);
}

/** [B, H, T], from the row that stands at each place of each group. */
export function headIndices(
  groups: number,
  heads: number,
  places: number,
  rowAt: (group: number, place: number) => number,
): Tensor<'int32'> {
  const indices = ints([groups, heads, places]);
  for (let group = 0; group < groups; group++) {
    for (let place = 0; place < places; place++) {
      const first = rowAt(group, place) * heads;
      for (let head = 0; head < heads; head++)
        indices.data[(group * heads + head) * places + place] = first + head;
    }
  }
  return indices;
}

/** The row at which each group starts, and after them the number of rows. */
export function startsOf(lengths: number[]): number[] {
  const starts = [0];
  for (const [group, length] of lengths.entries()) starts.push(starts[group] + length);
  return starts;
}

/**
 * Lays out consecutive groups of rows. With `paddingRow`, as gradients need, all padded places
 * share one further row; there is none if the groups are equally long.
 */
export function packLayout(
  name: string,
  lengths: number[],
  heads: number,
  paddingRow: boolean,
): Tensors {
  const places = longest(lengths);
  const starts = startsOf(lengths);
  const rows = starts[lengths.length];
  const padded = paddingRow && rows < places * lengths.length;
  const toHeads = headIndices(lengths.length, heads, places, (group, place) =>
    place < lengths[group] ? starts[group] + place : padded ? rows : -1,
  );
  const toRows = ints([rows + Number(padded), heads]);
  toHeads.data.forEach((row, place) => {
    // A negative index reads the last row, which will do for padding that nothing reads back.
    if (row >= 0) toRows.data[row] = place;
  });
  return { [`${name}.toHeads`]: toHeads, [`${name}.toRows`]: toRows };
}

/** The ids of all sentences in a row, each with the end mark before it (shift 1) or after (0). */
export function packIds(sentences: Sentence[], rows: number, shift: 0 | 1): Tensor<'int32'> {
  const ids = ints([rows], new Int32Array(rows).fill(END));
  let start = 0;
  for (const sentence of sentences) {
    ids.data.set(sentence, start + shift);
    start += sentence.length + 1;
  }
  return ids;
}

export function rowLengths(sentences: Sentence[]): number[] {
  return sentences.map((sentence) => sentence.length + 1);
}

/** Feeds a `streamInput`. */
export function packStream(
  name: string,
  sentences: Sentence[],
  heads: number,
  shift: 0 | 1,
): Tensors {
  const lengths = rowLengths(sentences);
  const layout = packLayout(name, lengths, heads, true);
  const [rows] = layout[`${name}.toRows`].dims;
  const positions = ints([rows]);
  let row = 0;
  for (const length of lengths)
    for (let place = 0; place < length; place++) positions.data[row++] = place;
  return {
    ...layout,
    [`${name}.ids`]: packIds(sentences, rows, shift),
    [`${name}.positions`]: positions,
  };
}

/** [B, 1, Tq, Tk]. Hides padded keys and, if causal, those after the query. */
export function attentionBias(
  queries: number,
  keyLengths: number[],
  causal = false,
): Tensor<'float32'> {
  const keys = longest(keyLengths);
  const bias = floats([keyLengths.length, 1, queries, keys]);
  keyLengths.forEach((length, group) => {
    for (let query = 0; query < queries; query++) {
      const start = (group * queries + query) * keys;
      bias.data.fill(HIDDEN, start + (causal ? Math.min(length, query + 1) : length), start + keys);
    }
  });
  return bias;
}
