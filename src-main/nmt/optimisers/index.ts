import type { TrainingPlan } from '#main/contract/training-plan';
import type { Float, Graph } from '#main/graph/graph';
import type { ParameterSpec } from '../parameters';
import { adam } from './adam';
import { muon } from './muon';
import type { CarriedState, StepInputs } from './optimiser';

type Optimiser = (state: CarriedState, specs: ParameterSpec[], inputs: StepInputs) => void;

export const OPTIMISERS: Record<TrainingPlan['optimiser'], Optimiser> = {
  adam,
  muon(state, specs, inputs) {
    const matrices = specs.filter(({ role }) => role === 'matrix');
    const others = specs.filter(({ role }) => role !== 'matrix');
    adam(state, others, inputs);
    muon(state, matrices, inputs);
  },
  sgd(state, specs, inputs) {
    for (const spec of specs)
      state.descend(spec, state.graph.mul(inputs.gradients[spec.name], inputs.rate), inputs);
  },
};

/** Shortens all gradients by one factor, if together they are longer than `limit`. */
export function clipped(
  graph: Graph,
  gradients: Record<string, Float>,
  limit: number,
): Record<string, Float> {
  const squares = Object.values(gradients).map((each) => graph.reduce('SumSquare', each, 0, 1));
  const excess = graph.div(graph.op('Sqrt', [squares.reduce(graph.add)]), limit);
  const divisor = graph.add(graph.op('Relu', [graph.sub(excess, 1)]), 1);
  return Object.fromEntries(
    Object.entries(gradients).map(([name, gradient]) => [name, graph.div(gradient, divisor)]),
  );
}
