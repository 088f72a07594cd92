import { ints, type Tensors } from '#main/contract/tensor';
import type { Graph, Indices } from '#main/graph/graph';
import type { Labels, Packed } from './architectures/architecture';
import { targetTokens, type Example } from './example';
import { packIds } from './packing';

/** One row for each target token in order, and then padding up to `rows`. */
export function labelsInOrder(examples: Example[], rows = targetTokens(examples)): Labels {
  const tokens = targetTokens(examples);
  const targets = examples.map(({ target }) => target);
  return {
    ids: packIds(targets, rows, 0).data,
    places: Int32Array.from({ length: rows }, (_, row) => (row < tokens ? row : -1)),
  };
}

export function labelsInput(graph: Graph, head: number): Indices {
  return graph.input(`labels${head}`, 'int32');
}

/** Feeds a teacher-forced model, and each head's `labelsInput`. */
export function withLabels({ feeds, labels }: Packed): Tensors {
  const named = labels.map(({ ids }, head) => [`labels${head}`, ints([ids.length], ids)] as const);
  return { ...feeds, ...Object.fromEntries(named) };
}
