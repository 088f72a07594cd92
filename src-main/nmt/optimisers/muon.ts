import { elementCount, floats } from '#main/contract/tensor';
import type { Float, Graph } from '#main/graph/graph';
import { fillBatches } from '../batching';
import type { ParameterSpec } from '../parameters';
import type { CarriedState, StepInputs } from './optimiser';

const MOMENTUM = 0.9;

/**
 * Each step maps a singular value s to `a·s + b·s³ + c·s⁵`. These are the minimax polynomials
 * (Amsel et al. 2025) that take [0.01, 1] to 1 ± 0.27; the three learn as well as the usual five.
 */
const POLYNOMIALS = [
  [8.0172, -22.941, 16.6113],
  [3.6356, -2.7106, 0.5319],
  [2.6671, -1.9755, 0.4497],
];

/** Matrices of one shape are orthogonalised together, in stacks that stay in the cache. */
const STACK_ELEMENTS = 2 ** 17;

/** Moves the singular values of each matrix in a stack [count, rows, columns] towards 1. */
export function orthogonalise(
  graph: Graph,
  stack: Float,
  [rows, columns]: [number, number],
): Float {
  const side = Math.min(rows, columns);
  const wide = rows <= columns;
  const identity = floats([side, side]);
  for (let index = 0; index < side; index++) identity.data[index * (side + 1)] = 1;
  const gramOf = (x: Float): Float =>
    graph.matmul(x, x, { transposeA: !wide, transposeB: wide, rank: 3 });
  const norm = (x: Float): Float =>
    graph.add(graph.op('Sqrt', [graph.reduce('SumSquare', x, 1, 2)]), 1e-30);

  // The Gram matrix's norm bounds the largest singular value more tightly than the matrix's own.
  let x = graph.div(stack, norm(stack));
  const bound = norm(gramOf(x));
  let gram = graph.div(gramOf(x), bound);
  x = graph.div(x, graph.op('Sqrt', [bound]));

  for (const [a, b, c] of POLYNOMIALS) {
    const diagonal = (value: number): Float =>
      graph.mul(graph.constant(identity, `identity${side}`), value);
    const factor = graph.add(
      graph.matmul(gram, graph.add(gram, diagonal(b / c)), { scale: c }),
      diagonal(a),
    );
    x = wide ? graph.matmul(factor, x) : graph.matmul(x, factor);
    gram = gramOf(x);
  }
  return x;
}

function stacks(specs: ParameterSpec[]): ParameterSpec[][] {
  return [...new Set(specs.map(({ dims }) => dims.join()))].flatMap((shape) =>
    fillBatches(
      specs.filter(({ dims }) => dims.join() === shape),
      ({ dims }) => Math.min(elementCount(dims), STACK_ELEMENTS / 2),
      STACK_ELEMENTS,
    ),
  );
}

/**
 * Muon (Jordan et al. 2024): Nesterov momentum, orthogonalised, and scaled to the size of an Adam
 * step (Liu et al. 2025) so that the two share a learning rate.
 */
export function muon(state: CarriedState, specs: ParameterSpec[], inputs: StepInputs): void {
  const { graph } = state;
  const { gradients, rate } = inputs;
  for (const stack of stacks(specs)) {
    const { dims } = stack[0];
    const [first, ...rest] = stack.map(({ name }) => {
      const add = (sum: Float): Float => graph.add(graph.mul(sum, MOMENTUM), gradients[name]);
      return add(state.running(`${name}:momentum`, dims, add));
    });
    const directions = graph.reshape(
      graph.op('Concat', [first, ...rest], { axis: 0 }),
      -1,
      ...dims,
    );
    const size = graph.mul(rate, 0.2 * Math.sqrt(Math.max(...dims)));
    const steps = graph.reshape(
      graph.mul(orthogonalise(graph, directions, dims), size),
      -1,
      dims[1],
    );
    const parts = graph.split(
      steps,
      stack.map(() => dims[0]),
      0,
    );
    stack.forEach((spec, index) => state.descend(spec, parts[index], inputs));
  }
}
