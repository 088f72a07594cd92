import type { Tensors } from '#main/contract/tensor';
import type { Graph } from '#main/graph/graph';
import type { Example } from '../../example';
import { labelsInOrder } from '../../labels';
import {
  attentionBias,
  longest,
  packStream,
  rowLengths,
  streamInput,
  type Sentence,
} from '../../packing';
import type { Head, Packed } from '../architecture';
import type { Transformer, View } from './model';

export function teacherForced(graph: Graph, model: Transformer): Head {
  const source = streamInput(graph, 'source');
  const target = streamInput(graph, 'target');
  const memory = model.encode(source, graph.input('source.bias', 'float32'));
  const view = (keys: View['keys'], bias: string): View => ({
    queries: target.layout,
    keys,
    bias: graph.input(bias, 'float32'),
  });
  return model.decode(target, memory, {
    self: view(target.layout, 'target.bias'),
    cross: view(source.layout, 'cross.bias'),
  });
}

export function packSources(sources: Sentence[], heads: number): Tensors {
  const lengths = rowLengths(sources);
  return {
    ...packStream('source', sources, heads, 0),
    'source.bias': attentionBias(longest(lengths), lengths),
  };
}

/** Feeds `teacherForced`. */
export function packExamples(examples: Example[], heads: number): Packed {
  const sources = examples.map(({ source }) => source);
  const targets = examples.map(({ target }) => target);
  const lengths = rowLengths(targets);
  const feeds: Tensors = {
    ...packSources(sources, heads),
    ...packStream('target', targets, heads, 1),
    'target.bias': attentionBias(longest(lengths), lengths, true),
    'cross.bias': attentionBias(longest(lengths), rowLengths(sources)),
  };
  const rows = feeds['target.ids'].data.length;
  return {
    feeds,
    labels: [labelsInOrder(examples, rows)],
    rows: Math.max(rows, feeds['source.ids'].data.length),
  };
}
