import type { Float, Graph, Indices } from './graph';

/**
 * Dense layers see tokens as rows with no padding: [N, H·D]. Attention needs padded sentences:
 * [B, H, T, D]. One Gather each way does the padding and the transposition together.
 */
export interface Layout {
  /** [B, H, T], into the rows seen as [N·H, D]. */
  toHeads: Indices;
  /** [N, H], into the heads seen as [B·H·T, D]. */
  toRows: Indices;
}

export interface AttentionSettings {
  headWidth: number;
  queries: Layout;
  keys: Layout;
  /** [B, 1, Tq, Tk]: 0 where a query may see a key, and hugely negative elsewhere. */
  bias: Float;
}

type Inputs = [queries: Float, keys: Float, values: Float];

const TURN_A = { transposeA: true, rank: 4 };
const TURN_B = { transposeB: true, rank: 4 };

function toHeads(graph: Graph, rows: Float, layout: Layout, headWidth: number): Float {
  return graph.op('Gather', [graph.reshape(rows, -1, headWidth), layout.toHeads]);
}

function toRows(graph: Graph, heads: Float, layout: Layout, headWidth: number): Float {
  return graph.reshape(
    graph.op('Gather', [graph.reshape(heads, -1, headWidth), layout.toRows]),
    0,
    -1,
  );
}

function attend(
  graph: Graph,
  inputs: Inputs,
  { headWidth, queries, keys, bias }: AttentionSettings,
): Record<'q' | 'k' | 'v' | 'weights', Float> {
  const q = toHeads(graph, inputs[0], queries, headWidth); // [B, H, Tq, D]
  const k = toHeads(graph, inputs[1], keys, headWidth); // [B, H, Tk, D]
  const v = toHeads(graph, inputs[2], keys, headWidth); // [B, H, Tk, D]
  const scores = graph.matmul(q, k, { ...TURN_B, scale: headWidth ** -0.5 }); // [B, H, Tq, Tk]
  return { q, k, v, weights: graph.op('Softmax', [graph.add(scores, bias)]) };
}

/** The share of its attention that each query gives each key, averaged over heads: [B, 1, Tq, Tk]. */
export function attentionShares(graph: Graph, inputs: Inputs, settings: AttentionSettings): Float {
  return graph.reduce('Mean', attend(graph, inputs, settings).weights, 1);
}

/** Scaled dot-product attention (Vaswani et al. 2017), from rows to rows. */
export function attention(graph: Graph, inputs: Inputs, settings: AttentionSettings): Float {
  const { v, weights } = attend(graph, inputs, settings);
  return toRows(graph, graph.matmul(weights, v), settings.queries, settings.headWidth);
}

/** From the gradient of a softmax's output `y` to that of its input. */
export function softmaxGradient(graph: Graph, y: Float, dy: Float): Float {
  const weighted = graph.mul(y, dy);
  return graph.sub(weighted, graph.mul(y, graph.reduce('Sum', weighted, -1)));
}

/** Padded slots must all point at one padding row whose own gradient is zero. */
export function attentionGradient(
  graph: Graph,
  dy: Float,
  inputs: Inputs,
  settings: AttentionSettings,
): Inputs {
  const { headWidth, queries, keys } = settings;
  const { q, k, v, weights } = attend(graph, inputs, settings);
  const dOutput = toHeads(graph, dy, queries, headWidth); // [B, H, Tq, D]
  const scale = headWidth ** -0.5;
  const dScores = softmaxGradient(graph, weights, graph.matmul(dOutput, v, { ...TURN_B, scale })); // [B, H, Tq, Tk]
  return [
    toRows(graph, graph.matmul(dScores, k), queries, headWidth),
    toRows(graph, graph.matmul(dScores, q, TURN_A), keys, headWidth),
    toRows(graph, graph.matmul(weights, dOutput, TURN_A), keys, headWidth),
  ];
}
