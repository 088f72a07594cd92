import { elementCount, floats, type Weights } from '#main/contract/tensor';
import type { Float, Graph } from '#main/graph/graph';
import type { Random } from '#main/language/random';

export interface ParameterSpec {
  name: string;
  dims: [rows: number, columns: number];
  /** Decides the optimiser, and a gain starts at 1. */
  role: 'matrix' | 'table' | 'gain';
  /** Of the starting values. */
  deviation: number;
}

export function countParameters(specs: ParameterSpec[]): number {
  return specs.reduce((sum, { dims }) => sum + elementCount(dims), 0);
}

export function initialWeights(specs: ParameterSpec[], random: Random): Weights {
  const weights: Weights = {};
  for (const { name, dims, role, deviation } of specs) {
    const { data } = (weights[name] = floats(dims));
    const mean = role === 'gain' ? 1 : 0;
    const range = deviation * Math.sqrt(12);
    for (let index = 0; index < data.length; index++) data[index] = mean + (random() - 0.5) * range;
  }
  return weights;
}

/** For graphs whose weights change between runs. */
export function parameterInputs(graph: Graph, specs: ParameterSpec[]): Record<string, Float> {
  return Object.fromEntries(specs.map(({ name }) => [name, graph.input(name, 'float32')]));
}

export function parameterConstants(graph: Graph, weights: Weights): Record<string, Float> {
  return Object.fromEntries(
    Object.entries(weights).map(([name, tensor]) => [name, graph.constant(tensor, name)]),
  );
}
