import { ints, type Tensor, type Tensors } from '#main/contract/tensor';
import { logits } from '#main/graph/cross-entropy';
import type { Value } from '#main/graph/graph';
import type { Head } from '../architectures/architecture';
import type { Layers } from '../layers';
import type { Candidates } from './beam-search';

/** Outputs are copied, so a graph gives only each row's best few tokens. */
export function likeliest(layers: Layers, head: Head, prefix = ''): Record<string, Value> {
  const { graph, surroundings } = layers;
  const all = graph.op('LogSoftmax', [logits(graph, head, surroundings.product)]); // [rows, V]
  const count = graph.cast(graph.input('count', 'int32'), 'int64');
  const [logProbabilities, tokens] = graph.node('TopK', [all, count], ['float32', 'int64']);
  return {
    [`${prefix}logProbabilities`]: logProbabilities,
    [`${prefix}tokens`]: graph.cast(tokens, 'int32'),
  };
}

export function packCount(count: number): Tensors {
  return { count: ints([1], Int32Array.of(count)) };
}

/** Reads what `likeliest` gave. */
export function readCandidates(outputs: Tensors, prefix = ''): Candidates {
  const tokens = outputs[`${prefix}tokens`] as Tensor<'int32'>;
  const logProbabilities = outputs[`${prefix}logProbabilities`] as Tensor<'float32'>;
  return { count: tokens.dims[1], tokens: tokens.data, logProbabilities: logProbabilities.data };
}
