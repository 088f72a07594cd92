import type { Float } from '#main/graph/graph';
import type { ParameterSpec } from '../parameters';
import type { CarriedState, StepInputs } from './optimiser';

const BETA1 = 0.9;
const BETA2 = 0.98;
const EPSILON = 1e-8;

/** AdamW (Loshchilov and Hutter 2019). The moments are kept as sums, and scaled to means at use. */
export function adam(state: CarriedState, specs: ParameterSpec[], inputs: StepInputs): void {
  const { graph } = state;
  const { gradients, rate, step } = inputs;
  /** The sum of `beta^k` over the steps so far. */
  const totalWeight = (beta: number): Float =>
    graph.div(graph.sub(graph.real(1), graph.op('Pow', [graph.real(beta), step])), 1 - beta);
  const rootWeight = graph.op('Sqrt', [totalWeight(BETA2)]);
  const size = graph.div(graph.mul(rate, rootWeight), totalWeight(BETA1));

  for (const spec of specs) {
    const { name, dims } = spec;
    const gradient = gradients[name];
    const first = state.running(`${name}:first`, dims, (sum) =>
      graph.add(graph.mul(sum, BETA1), gradient),
    );
    const second = state.running(`${name}:second`, dims, (sum) =>
      graph.add(graph.mul(sum, BETA2), graph.mul(gradient, gradient)),
    );
    const direction = graph.div(
      first,
      graph.add(graph.op('Sqrt', [second]), graph.mul(rootWeight, EPSILON)),
    );
    state.descend(spec, graph.mul(direction, size), inputs);
  }
}
