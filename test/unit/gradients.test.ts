import { describe, expect, test } from 'vitest';
import { ints, type Tensors, type Weights } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import { FORWARD, type OpName } from '#main/graph/ops';
import { floatProduct } from '#main/graph/products';
import { recur } from '#main/graph/recurrence';
import { Tape } from '#main/graph/tape';
import { seededRandom } from '#main/language/random';
import { attentionBias, layoutInput, packLayout } from '#main/nmt/packing';
import {
  rearrangementInput,
  packSourceBias,
  packSourceGrid,
} from '#main/nmt/architectures/lstm/grid';
import { Layers } from '#main/nmt/layers';
import { SPELL, STOP } from '#main/nmt/marks';
import { initialWeights } from '#main/nmt/parameters';
import { Dropout } from '#main/nmt/training/dropout';
import { buildObjective, packObjective } from '#main/nmt/training/objective';
import {
  compileGraph,
  dot,
  randomTensor,
  relativeError,
  TINY_KINDS,
  tinyModel,
} from '../support/engine';

interface Case {
  parameters: Weights;
  build(tape: Tape, parameters: Record<string, Float>): Float;
  feeds?: Tensors;
  /** Trailing output values that are padding, whose gradient is zero by contract. */
  padding?: number;
  /** Checks only this many values of each parameter: those with the largest gradients. */
  most?: number;
}

/** A small step drowns in float rounding, and a large one crosses the kinks of ReLU. */
const STEPS = [5e-3, 2e-2, 1e-3];
const random = seededRandom(7);
const matrix = (rows: number, columns: number) => randomTensor([rows, columns], random);

/** Compares the gradient of a random weighting of the output with central differences. */
async function gradientErrors({ parameters, build, feeds, padding = 0, most }: Case) {
  const tape = new Tape();
  const names = Object.keys(parameters);
  const inputs = Object.fromEntries(names.map((name) => [name, tape.graph.input(name, 'float32')]));
  const output = build(tape, inputs);
  const gradientOf = tape.backward([[output, tape.graph.input('seed', 'float32')]]);
  const forward = await compileGraph(tape.graph, { output });
  const backward = await compileGraph(
    tape.graph,
    Object.fromEntries(names.map((name) => [`d ${name}`, gradientOf(inputs[name])])),
  );

  const run = async () => (await forward.run<Weights>({ ...parameters, ...feeds })).output;
  const seed = randomTensor([...(await run()).dims], random);
  seed.data.fill(0, seed.data.length - padding);
  const actual = await backward.run<Weights>({ ...parameters, ...feeds, seed });

  const errors: Record<string, number> = {};
  for (const [name, { data, dims }] of Object.entries(parameters)) {
    const found = actual[`d ${name}`];
    const checked = [...data.keys()]
      .sort((a, b) => Math.abs(found.data[b]) - Math.abs(found.data[a]))
      .slice(0, most);
    const analytic = checked.map((index) => found.data[index]);
    expect(found.dims).toEqual(dims);
    errors[name] = Infinity;
    for (const step of STEPS) {
      const expected = [];
      for (const index of checked) {
        const value = data[index];
        const at = async (offset: number) => {
          data[index] = value + offset;
          return dot((await run()).data, seed.data);
        };
        expected.push(((await at(step)) - (await at(-step))) / (2 * step));
        data[index] = value;
      }
      errors[name] = Math.min(errors[name], relativeError(analytic, expected));
      if (errors[name] < 0.01) break;
    }
  }
  return errors;
}

const repeatedIds = ints([5], Int32Array.of(3, 0, 3, 1, 3));

const CASES: Record<OpName, Case> = {
  add: {
    parameters: { a: matrix(3, 4), b: matrix(3, 4) },
    build: (tape, { a, b }) => tape.apply('add', [tape.apply('add', [a, b]), a]),
  },
  multiply: {
    parameters: { a: matrix(3, 4), b: matrix(3, 4) },
    build: (tape, { a, b }) => tape.apply('multiply', [a, b]),
  },
  bias: {
    parameters: { x: matrix(3, 4), bias: matrix(1, 4) },
    build: (tape, { x, bias }) => tape.apply('bias', [x, bias]),
  },
  sigmoid: { parameters: { x: matrix(3, 4) }, build: (tape, { x }) => tape.apply('sigmoid', [x]) },
  tanh: { parameters: { x: matrix(3, 4) }, build: (tape, { x }) => tape.apply('tanh', [x]) },
  concat: {
    parameters: { a: matrix(3, 2), b: matrix(3, 4) },
    build: (tape, { a, b }) => tape.apply('concat', [a, b, a], { widths: [2, 4, 2] }),
  },
  rearrange: {
    parameters: { x: matrix(8, 3) },
    feeds: packSourceGrid([[1, 2, 3], [4]]),
    build: (tape, { x }) =>
      tape.apply('rearrange', [x], rearrangementInput(tape.graph, 'source.reversed')),
  },
  maxPool: {
    // The last step repeats the first, as a short word's windows do.
    parameters: { x: matrix(4, 3) },
    build(tape, { x }) {
      const steps = tape.graph.constant(ints([6], Int32Array.of(0, 1, 2, 3, 0, 1)));
      const like = tape.graph.constant(ints([2]));
      return tape.apply('maxPool', [tape.apply('lookup', [x], steps)], { like });
    },
  },
  globalAttention: {
    parameters: { q: matrix(4, 3), k: matrix(6, 3), v: matrix(6, 3) },
    feeds: packSourceBias([3, 2]),
    build: (tape, { q, k, v }) =>
      tape.apply('globalAttention', [q, k, v], {
        bias: tape.graph.input('source.bias', 'float32'),
      }),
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

  test('a recurrence, through its rows, its first state and a weight', async () => {
    const errors = await gradientErrors({
      parameters: { rows: matrix(8, 3), first: matrix(2, 3), weights: matrix(3, 3) },
      build: (tape, { rows, first, weights }) =>
        recur(tape, { rows, initial: [first] }, (inner, x, [before]) => {
          const mixed = inner.apply('linear', [before, weights], floatProduct);
          const output = inner.apply('tanh', [inner.apply('add', [x, mixed])]);
          return { state: [output], output };
        }).output,
    });
    for (const error of Object.values(errors)) expect(error).toBeLessThan(2e-3);
  });

  test.each(TINY_KINDS)('a whole %s model, with padding and dropout', async (kind) => {
    const { architecture } = tinyModel(kind);
    // An LSTM's first gradients are so small that rounding would hide them, and a bias of 0 can
    // sit on a kink.
    const gain = kind.endsWith('norm') ? 1 : 2;
    const specs = architecture.parameters.map((spec) => ({
      ...spec,
      deviation:
        spec.role === 'vector' ? 0.3 : spec.deviation * (spec.role === 'matrix' ? gain : 1),
    }));
    const weights = initialWeights(specs, seededRandom(4));
    const spelled = kind === 'char' ? [STOP + 1, SPELL, 3, 4, 5, 6, 7, 8, STOP] : [];
    const packed = architecture.pack([
      { source: [3, 4, 5, 3, ...spelled], target: [6, 7] },
      { source: [8], target: [9, 10, ...spelled, 9] },
    ]);
    const feeds = packObjective(packed, 1);
    const errors = await gradientErrors({
      parameters: weights,
      feeds,
      most: 12,
      build(tape, parameters) {
        const dropout = new Dropout(0.2, random);
        const layers = new Layers(tape, {
          parameters,
          product: floatProduct,
          dropout: dropout.apply,
        });
        const { objective } = buildObjective(architecture, layers, 0.1);
        Object.assign(feeds, dropout.feed(packed.rows, random));
        return objective;
      },
    });
    expect(Object.entries(errors).filter(([, error]) => !(error < 0.03))).toEqual([]);
  });
});
