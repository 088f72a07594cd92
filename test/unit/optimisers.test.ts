import { expect, test } from 'vitest';
import { floats, scalar, type Weights } from '#main/contract/tensor';
import { Graph } from '#main/graph/graph';
import { seededRandom } from '#main/language/random';
import { adam } from '#main/nmt/optimisers/adam';
import { clipped } from '#main/nmt/optimisers/index';
import { orthogonalise } from '#main/nmt/optimisers/muon';
import { CarriedState } from '#main/nmt/optimisers/optimiser';
import { Part } from '#main/nmt/parameters';
import { rateFactor, Schedule } from '#main/nmt/training/schedule';
import { compileGraph, evaluate } from '../support/engine';

test('Adam takes the textbook steps', async () => {
  const graph = new Graph();
  const carried = new CarriedState(graph);
  adam(carried, [new Part().vector('w', 1, 0)], {
    gradients: { w: graph.input('gradient', 'float32') },
    rate: graph.real(0.1),
    weightDecay: 0,
    step: graph.input('step', 'float32'),
  });
  const names = Object.keys(carried.next);
  const session = await compileGraph(
    graph,
    Object.fromEntries(names.map((name) => [`+${name}`, carried.next[name]])),
  );

  const state: Weights = Object.fromEntries(names.map((name) => [name, floats([1, 1])]));
  const random = seededRandom(1);
  let [weight, mean, square] = [0, 0, 0];
  for (let step = 1; step <= 20; step++) {
    const gradient = random() - 0.3;
    mean = 0.9 * mean + 0.1 * gradient;
    square = 0.98 * square + 0.02 * gradient ** 2;
    weight -= (0.1 * (mean / (1 - 0.9 ** step))) / (Math.sqrt(square / (1 - 0.98 ** step)) + 1e-8);
    const outputs = await session.run<Weights>({
      ...state,
      gradient: scalar(gradient),
      step: scalar(step),
    });
    for (const name of names) state[name] = outputs[`+${name}`];
    expect(state.w.data[0]).toBeCloseTo(weight, 4);
  }
});

test.each([
  [4, 4],
  [4, 9],
  [9, 4],
])('Muon brings the singular values of a %i by %i matrix near 1', async (rows, columns) => {
  const singularValues = [5, 2, 0.5, 0.08];
  // Two diagonal matrices of very different size, and one of zeros.
  const stack = floats([3, rows, columns]);
  const diagonal = (matrix: number, index: number) => (matrix * rows + index) * columns + index;
  singularValues.forEach((value, index) => {
    stack.data[diagonal(0, index)] = value;
    stack.data[diagonal(1, index)] = value * 1e-6;
  });
  const graph = new Graph();
  const result = await evaluate(
    graph,
    orthogonalise(graph, graph.constant(stack), [rows, columns]),
  );
  for (const index of singularValues.keys()) {
    expect(Math.abs(result[diagonal(0, index)] - 1)).toBeLessThan(0.3);
    expect(result[diagonal(1, index)]).toBeCloseTo(result[diagonal(0, index)], 2);
    expect(result[diagonal(2, index)]).toBe(0);
  }
});

test.each([
  [10, [3, 4]],
  [1, [0.6, 0.8]],
])('gradients of length 5 are clipped at %i together', async (limit, expected) => {
  const graph = new Graph();
  const [a, b] = [3, 4].map((value) => graph.constant(floats([1, 1], Float32Array.of(value))));
  const outputs = await (
    await compileGraph(graph, clipped(graph, { a, b }, limit))
  ).run<Weights>({});
  expect([outputs.a.data[0], outputs.b.data[0]]).toEqual(expected.map((x) => expect.closeTo(x)));
});

test.each([
  ['linear', 0, [0.5, 1, 0.5, 0]],
  ['cosine', 0, [0.5, 1, 0.5, 0]],
  ['constant', 0, [0.5, 1, 1, 1]],
  ['inverse-sqrt', 100, [0.5, 1, 5.5 ** -0.5, 10 ** -0.5]],
] as const)('the %s schedule rises to its peak and then falls', (schedule, warmUp, expected) => {
  const factors = [0.05, 0.1, 0.55, 1].map((at) => rateFactor({ schedule, warmUp }, at, at * 1000));
  expect(factors).toEqual(expected.map((factor) => expect.closeTo(factor)));
});

test('slow evaluations cannot crowd out the training of a run with a deadline', () => {
  const schedules = [{ deadline: Infinity }, { epochs: 1 }].map((limit) => new Schedule(limit));
  expect(schedules.map(({ canEvaluate }) => canEvaluate)).toEqual([true, true]);
  for (const schedule of schedules) schedule.evaluated(performance.now() - 60_000);
  expect(schedules.map(({ canEvaluate }) => canEvaluate)).toEqual([false, true]);
});
