import { attentionGradient } from './attention';
import { crossEntropyGradient } from './cross-entropy';
import type { Float, Graph } from './graph';
import { normalise, type OpName, type Ops, type Settings } from './ops';
import { addToRows } from './rows';

/** From the gradient of an op's output to those of its inputs. A missing rule is a type error. */
export const GRADIENTS: {
  [Name in OpName]: (
    graph: Graph,
    dy: Float,
    inputs: Ops[Name]['inputs'],
    ...settings: Settings<Name>
  ) => Ops[Name]['inputs'];
} = {
  add: (_graph, dy) => [dy, dy],

  scale: (graph, dy, _inputs, factor) => [graph.mul(dy, factor)],

  gain: (graph, dy, [x, gain]) => [graph.mul(dy, gain), graph.reduce('Sum', graph.mul(dy, x), 0)],

  relu: (graph, dy, [x]) => {
    // A step function, ten times faster than Sign or Where.
    const steep = { alpha: { real: 1e30 }, beta: { real: 0 } };
    return [graph.mul(dy, graph.op('HardSigmoid', [graph.op('Relu', [x])], steep))];
  },

  layerNorm: (graph, dy, [x], { width }) => {
    const [y, inverseDeviation] = normalise(graph, x, width);
    const centred = graph.sub(dy, graph.reduce('Mean', dy, 1));
    const along = graph.mul(y, graph.reduce('Mean', graph.mul(dy, y), 1));
    return [graph.mul(graph.sub(centred, along), inverseDeviation)];
  },

  linear: (graph, dy, [x, weights], product) => [
    product(graph, dy, weights, { transposeB: true }),
    product(graph, x, dy, { transposeA: true }),
  ],

  lookup: (graph, dy, [table], ids) => [addToRows(graph, graph.mul(table, 0), ids, dy)],

  attention: attentionGradient,

  crossEntropy: crossEntropyGradient,
};
