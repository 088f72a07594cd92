import { attentionGradient } from './attention';
import { crossEntropyGradient } from './cross-entropy';
import { globalAttentionGradient } from './global-attention';
import type { Float, Graph } from './graph';
import { normalise, type OpName, type Ops, type Settings } from './ops';
import { addToRows, takeRows } from './rows';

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

  multiply: (graph, dy, [a, b]) => [graph.mul(dy, b), graph.mul(dy, a)],

  scale: (graph, dy, _inputs, factor) => [graph.mul(dy, factor)],

  gain: (graph, dy, [x, gain]) => [graph.mul(dy, gain), graph.reduce('Sum', graph.mul(dy, x), 0)],

  bias: (graph, dy) => [dy, graph.reduce('Sum', dy, 0)],

  relu: (graph, dy, [x]) => [graph.mul(dy, graph.step(graph.op('Relu', [x])))],

  sigmoid: (graph, dy, [x]) => {
    const y = graph.op('Sigmoid', [x]);
    const scaled = graph.mul(dy, y);
    return [graph.sub(scaled, graph.mul(scaled, y))];
  },

  tanh: (graph, dy, [x]) => {
    const y = graph.op('Tanh', [x]);
    return [graph.sub(dy, graph.mul(graph.mul(dy, y), y))];
  },

  concat: (graph, dy, _parts, { widths }) => graph.split(dy, widths),

  rearrange: (graph, dy, _inputs, { back }) => [takeRows(graph, dy, back)],

  maxPool: (graph, dy, [rows], { like }) => {
    const x = graph.unflatten(rows, like);
    const below = graph.step(graph.sub(graph.reduce('Max', x, 0), x));
    const largest = graph.sub(graph.real(1), below);
    // Equal largest values share the gradient.
    return [graph.flatten(graph.mul(largest, graph.div(dy, graph.reduce('Sum', largest, 0))))];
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

  globalAttention: globalAttentionGradient,

  crossEntropy: crossEntropyGradient,
};
