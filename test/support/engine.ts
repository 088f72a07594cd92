import { elementCount, floats, type Tensors } from '#main/contract/tensor';
import type { Graph, Value } from '#main/graph/graph';
import { toOnnx } from '#main/graph/onnx';
import { seededRandom, type Random } from '#main/language/random';
import { createArchitecture } from '#main/nmt/architectures/index';
import { SPELL, STOP } from '#main/nmt/marks';
import { initialWeights } from '#main/nmt/parameters';
import { Session } from '#main/runtime/session';

const TINY = {
  width: 8,
  heads: 2,
  feedForward: 12,
  embeddingWidth: 6,
  encoderLayers: 2,
  decoderLayers: 2,
  norm: 'pre',
} as const;

export const TINY_SHAPES = {
  'pre-norm': { ...TINY, architecture: 'transformer' },
  'post-norm': { ...TINY, architecture: 'transformer', norm: 'post' },
  lstm: { ...TINY, architecture: 'lstm' },
  char: { ...TINY, architecture: 'char' },
} as const;
export type TinyKind = keyof typeof TINY_SHAPES;
export const TINY_KINDS = Object.keys(TINY_SHAPES) as TinyKind[];

/** Ids after the marks are words of several letters; the rest are letters. */
function lexicon(size: number) {
  return {
    size,
    piece: (id: number) => (id > STOP ? 'abcdefgh'.slice(0, 2 + (id % 7)) : ''),
    spell: (word: string) => [...word].map((_, place) => place + word.length),
  };
}

/** A model with random weights. Only the pre-norm one has a joint vocabulary. */
export function tinyModel(kind: TinyKind, size = 11, seed = 3) {
  const source = lexicon(kind === 'char' ? STOP + 9 : size);
  const lexicons = { source, target: kind === 'pre-norm' ? source : { ...source } };
  const architecture = createArchitecture(TINY_SHAPES[kind], lexicons);
  const weights = initialWeights(architecture.parameters, seededRandom(seed));
  // Random weights would hardly ever choose to spell, or to stop spelling.
  if (kind === 'char') {
    weights['target.embeddings'].data.fill(9, SPELL * 6, SPELL * 6 + 1);
    weights['speller.letters'].data.fill(2, STOP * 64, STOP * 64 + 1);
  }
  return { architecture, weights, size: source.size };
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
