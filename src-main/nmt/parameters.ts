import type { ModelPart } from '#main/contract/models';
import { elementCount, floats, type Weights } from '#main/contract/tensor';
import type { Float, Graph } from '#main/graph/graph';
import type { Random } from '#main/language/random';

export interface ParameterSpec {
  name: string;
  dims: [rows: number, columns: number];
  /** Decides the optimiser and the weight decay. A table has a row for each id. */
  role: 'matrix' | 'table' | 'vector';
  /** Freezing any of these freezes it. */
  parts: ModelPart[];
  /** Of the starting values. */
  mean: number;
  deviation: number;
}

/** Declares the parameters of some part of a model. */
export class Part {
  private readonly parts: ModelPart[];

  constructor(...parts: ModelPart[]) {
    this.parts = parts;
  }

  /** At gain 1, its output starts as large as its input. */
  matrix(name: string, rows: number, columns: number, gain = 1): ParameterSpec {
    const deviation = gain / Math.sqrt(rows);
    return { name, dims: [rows, columns], role: 'matrix', parts: this.parts, mean: 0, deviation };
  }

  /** Its rows start about 1 long. */
  table(name: string, rows: number, columns: number): ParameterSpec {
    return { ...this.matrix(name, rows, columns), role: 'table', deviation: columns ** -0.5 };
  }

  vector(name: string, width: number, mean: number): ParameterSpec {
    return { ...this.matrix(name, 1, width, 0), role: 'vector', mean };
  }

  /** For `Layers.dense`. */
  dense(name: string, rows: number, columns: number, bias = 0): ParameterSpec[] {
    return [this.matrix(name, rows, columns), this.vector(`${name}.bias`, columns, bias)];
  }
}

export function countParameters(specs: ParameterSpec[]): number {
  return specs.reduce((sum, { dims }) => sum + elementCount(dims), 0);
}

export function initialWeights(specs: ParameterSpec[], random: Random): Weights {
  const weights: Weights = {};
  for (const { name, dims, mean, deviation } of specs) {
    const { data } = (weights[name] = floats(dims));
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
