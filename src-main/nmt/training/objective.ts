import { floats, type Tensors } from '#main/contract/tensor';
import { labelLogProbabilities } from '#main/graph/cross-entropy';
import type { Float } from '#main/graph/graph';
import type { Architecture, Packed } from '../architectures/architecture';
import { labelsInput, withLabels } from '../labels';
import type { Layers } from '../layers';

/** `loss` is `objective` without the smoothing, so that it compares with a dev perplexity. */
export function buildObjective(
  architecture: Architecture,
  layers: Layers,
  smoothing: number,
): { objective: Float; loss: Float } {
  const { tape, graph } = layers;
  const terms = architecture.teacherForced(layers).heads.map((head, index) => {
    const settings = {
      labels: labelsInput(graph, index),
      weights: graph.input(`weights${index}`, 'float32'),
      product: layers.surroundings.product,
      smoothing,
    };
    const scores = graph.mul(labelLogProbabilities(graph, head, settings), settings.weights);
    return {
      objective: tape.apply('crossEntropy', head, settings),
      loss: graph.op('Neg', [graph.reduce('Sum', scores, 0)]),
    };
  });
  return terms.reduce((a, b) => ({
    objective: tape.apply('add', [a.objective, b.objective]),
    loss: graph.add(a.loss, b.loss),
  }));
}

/** Feeds `buildObjective`. Every token has the same weight, and padding none. */
export function packObjective(packed: Packed, weight: number): Tensors {
  const feeds = withLabels(packed);
  packed.labels.forEach(({ places }, head) => {
    const weights = Float32Array.from(places, (place) => (place < 0 ? 0 : weight));
    feeds[`weights${head}`] = floats([places.length, 1], weights);
  });
  return feeds;
}
