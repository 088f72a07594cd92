import { elementCount, floats, type Tensors } from '#main/contract/tensor';
import type { Graph, Value } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { seededRandom, type Random } from '#main/language/random';
import { initialWeights } from '#main/nmt/parameters';
import { transformerParameters } from '#main/nmt/transformer';
import { Session } from '#main/runtime/session';

export const TINY = {
  width: 8,
  heads: 2,
  feedForward: 12,
  encoderLayers: 2,
  decoderLayers: 2,
  vocabulary: 11,
};

export function tinyWeights(seed: number, shape = TINY) {
  return initialWeights(transformerParameters(shape), seededRandom(seed));
}

export function randomTensor(dims: number[], random: Random) {
  return floats(
    dims,
    Float32Array.from({ length: elementCount(dims) }, () => random() * 2 - 1),
  );
}

export function compileGraph(graph: Graph, outputs: Record<string, Value>) {
  return Session.create(toOnnx(graph, outputs), { threads: 1 });
}

export async function evaluate(graph: Graph, value: Value, inputs: Tensors = {}) {
  const session = await compileGraph(graph, { value });
  const { data } = (await session.run(inputs)).value;
  await session.release();
  return data as Float32Array;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>) {
  return Array.from(a).reduce((sum, value, index) => sum + value * b[index], 0);
}

/** The distance between two vectors, as a share of the second one's length. */
export function relativeError(actual: ArrayLike<number>, expected: ArrayLike<number>) {
  const difference = Array.from(actual, (value, index) => value - expected[index]);
  return Math.sqrt(dot(difference, difference) / dot(expected, expected));
}
