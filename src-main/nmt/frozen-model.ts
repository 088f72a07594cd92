import type { Weights } from '#main/contract/tensor';
import { Graph, type Value } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { floatProduct, inferenceProduct, type Product } from '#main/graph/products';
import { Tape } from '#main/graph/tape';
import { Session, type Machine } from '#main/runtime/session';
import { Layers } from './layers';
import { parameterConstants } from './parameters';
import { exactRightSide } from './precision';

/** Weights that no longer change, and how to run them. */
export interface FrozenModel {
  weights: Weights;
  product: Product;
  machine: Machine;
}

export function onCpu({ device = 'cpu' }: Machine): boolean {
  return device === 'cpu';
}

/** A GPU multiplies in floats, and the CPU in 8 bits. */
export async function freeze(weights: Weights, machine: Machine): Promise<FrozenModel> {
  const product = onCpu(machine) ? inferenceProduct(await exactRightSide()) : floatProduct;
  return { weights, product, machine };
}

/** Compiles what `build` makes, with the weights as constants. */
export function compile(
  { weights, product, machine }: FrozenModel,
  build: (layers: Layers) => Record<string, Value>,
): Promise<Session> {
  const graph = new Graph({ fused: onCpu(machine) });
  const parameters = parameterConstants(graph, weights);
  const outputs = build(new Layers(new Tape(graph), { product, parameters }));
  return Session.create(toOnnx(graph, outputs), { ...machine, foldConstants: true });
}
