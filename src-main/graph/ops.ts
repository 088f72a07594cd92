import { attention, type AttentionSettings } from './attention';
import { crossEntropy, type CrossEntropySettings } from './cross-entropy';
import type { Float, Graph, Indices, Value } from './graph';
import { globalAttention, type GlobalAttentionSettings } from './global-attention';
import type { Product } from './products';
import { takeRows, type Rearrangement } from './rows';

/** Every differentiable op: the inputs that get a gradient, and the settings that do not. */
export interface Ops {
  /** Both of one shape. */
  add: { inputs: [a: Float, b: Float] };
  multiply: { inputs: [a: Float, b: Float] };
  /** Times a fixed factor: a number, or a dropout mask. */
  scale: { inputs: [x: Float]; settings: Float | number };
  /** [N, D] times a learned [1, D]. */
  gain: { inputs: [x: Float, gain: Float] };
  /** [N, D] plus a learned [1, D]. */
  bias: { inputs: [x: Float, bias: Float] };
  relu: { inputs: [x: Float] };
  sigmoid: { inputs: [x: Float] };
  tanh: { inputs: [x: Float] };
  /** Matrices side by side. */
  concat: { inputs: Float[]; settings: { widths: number[] } };
  rearrange: { inputs: [rows: Float]; settings: Rearrangement };
  /** From [T·B, D] to the largest value over T: [B, D], with as many rows as `like`. */
  maxPool: { inputs: [rows: Float]; settings: { like: Value } };
  /** Each row to mean 0 and variance 1. */
  layerNorm: { inputs: [x: Float]; settings: { width: number } };
  /** [N, In] · [In, Out] */
  linear: { inputs: [x: Float, weights: Float]; settings: Product };
  /** Rows of a table. */
  lookup: { inputs: [table: Float]; settings: Indices };
  attention: { inputs: [queries: Float, keys: Float, values: Float]; settings: AttentionSettings };
  globalAttention: {
    inputs: [queries: Float, keys: Float, values: Float];
    settings: GlobalAttentionSettings;
  };
  crossEntropy: { inputs: [hidden: Float, embeddings: Float]; settings: CrossEntropySettings };
}

export type OpName = keyof Ops;
export type Settings<Name extends OpName> = Ops[Name] extends { settings: infer Given }
  ? [settings: Given]
  : [];

/** Gives the normalised rows, and one over each row's standard deviation. */
export function normalise(graph: Graph, x: Float, width: number): [Float, Float] {
  const data = new Float32Array(width).fill(1);
  const ones = graph.constant({ type: 'float32', data, dims: [width] }, `ones${width}`);
  const [normalised, , inverseDeviation] = graph.node(
    'LayerNormalization',
    [x, ones],
    ['float32', 'float32', 'float32'],
  );
  return [normalised, inverseDeviation];
}

export const FORWARD: {
  [Name in OpName]: (
    graph: Graph,
    inputs: Ops[Name]['inputs'],
    ...settings: Settings<Name>
  ) => Float;
} = {
  add: (graph, [a, b]) => graph.add(a, b),
  multiply: (graph, [a, b]) => graph.mul(a, b),
  scale: (graph, [x], factor) => graph.mul(x, factor),
  gain: (graph, [x, gain]) => graph.mul(x, gain),
  bias: (graph, [x, bias]) => graph.add(x, bias),
  relu: (graph, [x]) => graph.op('Relu', [x]),
  sigmoid: (graph, [x]) => graph.op('Sigmoid', [x]),
  tanh: (graph, [x]) => graph.op('Tanh', [x]),
  concat: (graph, [first, ...rest]) => graph.op('Concat', [first, ...rest], { axis: 1 }),
  rearrange: (graph, [rows], { forth }) => takeRows(graph, rows, forth),
  maxPool: (graph, [rows], { like }) =>
    graph.flatten(graph.reduce('Max', graph.unflatten(rows, like), 0)),
  layerNorm: (graph, [x], { width }) => normalise(graph, x, width)[0],
  linear: (graph, [x, weights], product) => product(graph, x, weights),
  lookup: (graph, [table], ids) => graph.op('Gather', [table, ids]),
  attention,
  globalAttention,
  crossEntropy,
};
