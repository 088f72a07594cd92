import { softmaxGradient } from './attention';
import type { Float, Graph } from './graph';

export interface GlobalAttentionSettings {
  /** [B, 1, S]: 0 for a source token, and hugely negative for padding. */
  bias: Float;
}

/** Queries are [T·B, D], step after step, so one step and all steps are the same op. The rest is [S·B, D]. */
type Inputs = [queries: Float, keys: Float, values: Float];

const SWAP = { perm: [1, 0, 2] };
const TURN_A = { transposeA: true, rank: 3 };
const TURN_B = { transposeB: true, rank: 3 };

/** [T·B, D] to [B, T, D] */
function bySentence(graph: Graph, rows: Float, bias: Float): Float {
  return graph.op('Transpose', [graph.unflatten(rows, bias)], SWAP);
}

function byStep(graph: Graph, sentences: Float): Float {
  return graph.flatten(graph.op('Transpose', [sentences], SWAP));
}

/** The share of its attention that each query gives each key: [B, T, S]. */
export function globalAttentionShares(
  graph: Graph,
  inputs: Inputs,
  { bias }: GlobalAttentionSettings,
): Float {
  const [q, k] = inputs.map((rows) => bySentence(graph, rows, bias));
  return graph.op('Softmax', [graph.add(graph.matmul(q, k, TURN_B), bias)]);
}

/** Global attention (Luong et al. 2015): [T·B, D]. */
export function globalAttention(
  graph: Graph,
  inputs: Inputs,
  settings: GlobalAttentionSettings,
): Float {
  const values = bySentence(graph, inputs[2], settings.bias);
  return byStep(graph, graph.matmul(globalAttentionShares(graph, inputs, settings), values));
}

export function globalAttentionGradient(
  graph: Graph,
  dy: Float,
  inputs: Inputs,
  settings: GlobalAttentionSettings,
): Inputs {
  const [dOutput, q, k, v] = [dy, ...inputs].map((rows) => bySentence(graph, rows, settings.bias));
  const shares = globalAttentionShares(graph, inputs, settings);
  const dScores = softmaxGradient(graph, shares, graph.matmul(dOutput, v, TURN_B));
  return [
    byStep(graph, graph.matmul(dScores, k)),
    byStep(graph, graph.matmul(dScores, q, TURN_A)),
    byStep(graph, graph.matmul(shares, dOutput, TURN_A)),
  ];
}
