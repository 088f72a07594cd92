import type { Float, Graph, Indices } from './graph';
import type { Product } from './products';
import { addToRows } from './rows';

export interface CrossEntropySettings {
  /** [N] */
  labels: Indices;
  /** [N, 1]: how much each row counts. */
  weights: Float;
  smoothing: number;
  product: Product;
}

/** [N, D] and [V, D] */
type Inputs = [hidden: Float, embeddings: Float];

/** Keeps the logarithm finite when a probability underflows. */
const SMALLEST_PROBABILITY = 1e-37;

export function logits(graph: Graph, [hidden, embeddings]: Inputs, product: Product): Float {
  return product(graph, hidden, embeddings, { transposeB: true }); // [N, V]
}

function atLabels(graph: Graph, matrix: Float, labels: Indices): Float {
  return graph.op('GatherElements', [matrix, graph.reshape(labels, -1, 1)], { axis: 1 }); // [N, 1]
}

/** The log-probability of each row's label: [N, 1]. */
export function labelLogProbabilities(
  graph: Graph,
  inputs: Inputs,
  { labels, product }: Pick<CrossEntropySettings, 'labels' | 'product'>,
): Float {
  const probabilities = graph.op('Softmax', [logits(graph, inputs, product)]);
  return graph.op('Log', [graph.add(atLabels(graph, probabilities, labels), SMALLEST_PROBABILITY)]);
}

/** The output layer and the label-smoothed loss (Szegedy et al. 2016) as one op: [1, 1]. */
export function crossEntropy(graph: Graph, inputs: Inputs, settings: CrossEntropySettings): Float {
  const scores = logits(graph, inputs, settings.product);
  const margin = graph.sub(
    atLabels(graph, scores, settings.labels),
    graph.reduce('Mean', scores, 1),
  );
  const losses = graph.sub(
    graph.mul(margin, settings.smoothing),
    labelLogProbabilities(graph, inputs, settings),
  );
  return graph.reduce('Sum', graph.mul(losses, settings.weights), 0);
}

/**
 * The logits' gradient is `probabilities - (1 - ε) · oneHot - ε / V`. Each term goes through the
 * output layer by itself, which spares every further pass over an [N, V] matrix. These products
 * stay in floats: 8 bits would round most probabilities to zero.
 */
export function crossEntropyGradient(
  graph: Graph,
  dy: Float,
  inputs: Inputs,
  settings: CrossEntropySettings,
): Inputs {
  const [hidden, embeddings] = inputs;
  const { labels, smoothing } = settings;
  const probabilities = graph.op('Softmax', [logits(graph, inputs, settings.product)]);
  const weights = graph.mul(settings.weights, dy);

  const wanted = graph.add(
    graph.mul(graph.op('Gather', [embeddings, labels]), 1 - smoothing),
    graph.mul(graph.reduce('Mean', embeddings, 0), smoothing),
  ); // [N, D]
  const dHidden = graph.mul(graph.sub(graph.matmul(probabilities, embeddings), wanted), weights);

  const weighted = graph.mul(hidden, weights); // [N, D]
  const vocabularySize = graph.cast(graph.rowCount(embeddings), 'float32');
  const uniform = graph.div(graph.mul(graph.reduce('Sum', weighted, 0), smoothing), vocabularySize);
  const dense = graph.sub(graph.matmul(probabilities, weighted, { transposeA: true }), uniform); // [V, D]
  return [dHidden, addToRows(graph, dense, labels, graph.mul(weighted, smoothing - 1))];
}
