import { describe, expect, test } from 'vitest';
import { floats, ints, type Tensors, type Weights } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import { FORWARD, type OpName } from '#main/graph/ops';
import { floatProduct } from '#main/graph/products';
import { Tape } from '#main/graph/tape';
import { seededRandom } from '#main/language/random';
import { attentionBias, layoutInput, packLayout } from '#main/nmt/packing';
import { packExamples, targetTokens, teacherForced } from '#main/nmt/teacher-forcing';
import { Dropout } from '#main/nmt/training/dropout';
import { Transformer } from '#main/nmt/transformer';
import {
  compileGraph,
  dot,
  randomTensor,
  relativeError,
  TINY,
  tinyWeights,
} from '../support/engine';

interface Case {
  parameters: Weights;
  build(tape: Tape, parameters: Record<string, Float>): Float;
  feeds?: Tensors;
  /** Trailing output values that are padding, whose gradient is zero by contract. */
  padding?: number;
}

/** A smaller step drowns in float rounding, and a larger one crosses the kinks of ReLU. */
const STEP = 5e-3;
const random = seededRandom(7);
const matrix = (rows: number, columns: number) => randomTensor([rows, columns], random);

/** Compares the gradient of a random weighting of the output with central differences. */
async function gradientErrors({ parameters, build, feeds, padding = 0 }: Case) {
  const tape = new Tape();
  const names = Object.keys(parameters);
  const inputs = Object.fromEntries(names.map((name) => [name, tape.graph.input(name, 'float32')]));
  const output = build(tape, inputs);
  const gradients = tape.gradients(output, inputs, tape.graph.input('seed', 'float32'));
  const forward = await compileGraph(tape.graph, { output });
  const backward = await compileGraph(
    tape.graph,
    Object.fromEntries(names.map((name) => [`d ${name}`, gradients[name]])),
  );

  const run = async () => (await forward.run<Weights>({ ...parameters, ...feeds })).output;
  const seed = randomTensor([...(await run()).dims], random);
  seed.data.fill(0, seed.data.length - padding);
  const actual = await backward.run<Weights>({ ...parameters, ...feeds, seed });

  const errors: Record<string, number> = {};
  for (const [name, { data, dims }] of Object.entries(parameters)) {
    const expected = [];
    for (const [index, value] of data.entries()) {
      const at = async (offset: number) => {
        data[index] = value + offset;
        return dot((await run()).data, seed.data);
      };
      expected.push(((await at(STEP)) - (await at(-STEP))) / (2 * STEP));
      data[index] = value;
    }
    expect(actual[`d ${name}`].dims).toEqual(dims);
    errors[name] = relativeError(actual[`d ${name}`].data, expected);
  }
  return errors;
}

const repeatedIds = ints([5], Int32Array.of(3, 0, 3, 1, 3));

const CASES: Record<OpName, Case> = {
  add: {
    parameters: { a: matrix(3, 4), b: matrix(3, 4) },
    build: (tape, { a, b }) => tape.apply('add', [tape.apply('add', [a, b]), a]),
  },
  scale: {
    parameters: { x: matrix(3, 4) },
    build: (tape, { x }) => tape.apply('scale', [x], tape.graph.constant(matrix(3, 4))),
  },
  gain: {
    parameters: { x: matrix(3, 4), gain: matrix(1, 4) },
    build: (tape, { x, gain }) => tape.apply('gain', [x, gain]),
  },
  relu: { parameters: { x: matrix(3, 4) }, build: (tape, { x }) => tape.apply('relu', [x]) },
  layerNorm: {
    parameters: { x: matrix(3, 6) },
    build: (tape, { x }) => tape.apply('layerNorm', [x], { width: 6 }),
  },
  linear: {
    parameters: { x: matrix(3, 4), weights: matrix(4, 5) },
    build: (tape, { x, weights }) => tape.apply('linear', [x, weights], floatProduct),
  },
  lookup: {
    parameters: { table: matrix(4, 3) },
    build: (tape, { table }) => tape.apply('lookup', [table], tape.graph.constant(repeatedIds)),
  },
  attention: {
    // Two sentences of unequal length, so each side has a padding row.
    parameters: { q: matrix(6, 4), k: matrix(7, 4), v: matrix(7, 4) },
    feeds: {
      ...packLayout('queries', [2, 3], 2, true),
      ...packLayout('keys', [4, 2], 2, true),
      bias: attentionBias(3, [4, 2]),
    },
    padding: 4,
    build: (tape, { q, k, v }) =>
      tape.apply('attention', [q, k, v], {
        headWidth: 2,
        queries: layoutInput(tape.graph, 'queries'),
        keys: layoutInput(tape.graph, 'keys'),
        bias: tape.graph.input('bias', 'float32'),
      }),
  },
  crossEntropy: {
    parameters: { hidden: matrix(5, 3), embeddings: matrix(6, 3) },
    build: (tape, { hidden, embeddings }) =>
      tape.apply('crossEntropy', [hidden, embeddings], {
        labels: tape.graph.constant(repeatedIds),
        weights: tape.graph.constant(matrix(5, 1)),
        smoothing: 0.3,
        product: floatProduct,
      }),
  },
};

describe('gradients match finite differences', () => {
  test.each(Object.keys(FORWARD) as OpName[])('%s', async (name) => {
    for (const error of Object.values(await gradientErrors(CASES[name])))
      expect(error).toBeLessThan(2e-3);
  });

  test('a whole Transformer, with padding and dropout', async () => {
    const shape = { ...TINY, encoderLayers: 1, decoderLayers: 1 };
    const batch = [
      { source: [3, 4, 5, 3], target: [6, 7] },
      { source: [8], target: [9, 10, 9] },
    ];
    const feeds = packExamples(batch, shape.heads);
    const rows = feeds.labels.data.length;
    const errors = await gradientErrors({
      parameters: tinyWeights(3, shape),
      feeds,
      build(tape, parameters) {
        const dropout = new Dropout(tape, 0.2, shape.width, random);
        const model = new Transformer(shape, {
          tape,
          parameters,
          product: floatProduct,
          dropout: dropout.apply,
        });
        const { hidden, labels } = teacherForced(tape.graph, model);
        Object.assign(feeds, dropout.feed(10, random));
        const weights = tape.graph.constant(
          floats([rows, 1], new Float32Array(rows).fill(1, 0, targetTokens(batch))),
        );
        return tape.apply('crossEntropy', [hidden, model.embeddings], {
          labels,
          weights,
          smoothing: 0.1,
          product: floatProduct,
        });
      },
    });
    expect(Object.entries(errors).filter(([, error]) => !(error < 0.03))).toEqual([]);
  });
});
