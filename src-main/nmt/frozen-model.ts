import type { ModelShape } from '#main/contract/models';
import type { Weights } from '#main/contract/tensor';
import type { Graph, Value } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import type { Product } from '#main/graph/products';
import { Tape } from '#main/graph/tape';
import { Session } from '#main/runtime/session';
import { parameterConstants } from './parameters';
import { Transformer } from './transformer';

/** A model whose weights no longer change, and how to run it. */
export interface FrozenModel {
  shape: ModelShape;
  weights: Weights;
  product: Product;
  threads?: number;
}

/** Compiles what `build` makes of the model, with the weights as constants. */
export function compile(
  { shape, weights, product, threads }: FrozenModel,
  build: (graph: Graph, model: Transformer) => Record<string, Value>,
): Promise<Session> {
  const tape = new Tape();
  const model = new Transformer(shape, {
    tape,
    product,
    parameters: parameterConstants(tape.graph, weights),
  });
  return Session.create(toOnnx(tape.graph, build(tape.graph, model)), {
    threads,
    foldConstants: true,
  });
}
