import type { Tensors } from '#main/contract/tensor';
import type { Float, Graph, Indices } from '#main/graph/graph';
import {
  attentionBias,
  longest,
  packIds,
  packStream,
  rowLengths,
  streamInput,
  type Sentence,
} from './packing';
import type { Transformer } from './transformer';

export interface Example {
  source: Sentence;
  target: Sentence;
}

/** Runs the model over whole pairs. Row n of `hidden` is to predict `labels[n]`. */
export function teacherForced(
  graph: Graph,
  model: Transformer,
): { hidden: Float; labels: Indices } {
  const source = streamInput(graph, 'source');
  const target = streamInput(graph, 'target');
  const memory = model.encode(source, graph.input('source.bias', 'float32'));
  const hidden = model.decode(target, memory, {
    self: {
      queries: target.layout,
      keys: target.layout,
      bias: graph.input('target.bias', 'float32'),
    },
    cross: {
      queries: target.layout,
      keys: source.layout,
      bias: graph.input('cross.bias', 'float32'),
    },
  });
  return { hidden, labels: graph.input('labels', 'int32') };
}

export function packSources(sources: Sentence[], heads: number): Tensors {
  const lengths = rowLengths(sources);
  return {
    ...packStream('source', sources, heads, 0),
    'source.bias': attentionBias(longest(lengths), lengths),
  };
}

/** Feeds `teacherForced`. The labels end with the padding row's, if there is one. */
export function packExamples(examples: Example[], heads: number): Tensors {
  const sources = examples.map(({ source }) => source);
  const targets = examples.map(({ target }) => target);
  const lengths = rowLengths(targets);
  const target = packStream('target', targets, heads, 1);
  return {
    ...packSources(sources, heads),
    ...target,
    'target.bias': attentionBias(longest(lengths), lengths, true),
    'cross.bias': attentionBias(longest(lengths), rowLengths(sources)),
    labels: packIds(targets, target['target.ids'].data.length, 0),
  };
}

/** The tokens to predict, end marks included. */
export function targetTokens(examples: Example[]): number {
  return examples.reduce((sum, { target }) => sum + target.length + 1, 0);
}
