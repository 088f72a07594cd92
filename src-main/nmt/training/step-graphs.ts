import type { TrainingPlan } from '#main/contract/training-plan';
import type { Float, Graph } from '#main/graph/graph';
import type { Product } from '#main/graph/products';
import { Tape } from '#main/graph/tape';
import type { Architecture } from '../architectures/architecture';
import { Layers } from '../layers';
import { clipped, OPTIMISERS } from '../optimisers/index';
import { CarriedState } from '../optimisers/optimiser';
import { parameterInputs, type ParameterSpec } from '../parameters';
import type { Dropout } from './dropout';
import { buildObjective } from './objective';

export const AVERAGE = ':average';

interface StepSettings {
  plan: TrainingPlan;
  architecture: Architecture;
  /** The parameters that are not frozen. */
  learned: ParameterSpec[];
  product: Product;
  dropout: Dropout;
  /** Whether a step has several batches. If not, the gradients go straight into the update. */
  accumulating: boolean;
}

export interface StepGraphs {
  loss: Float;
  /** Adds a batch's gradients to those so far, which the input `keep` is 0 to forget. */
  accumulation: CarriedState;
  update: CarriedState;
  /** Moves the average of the weights towards them, by the input `share`. */
  averaging: CarriedState;
}

/** Writes the forward pass, the backward pass and the update into one graph. */
export function buildStep(graph: Graph, settings: StepSettings): StepGraphs {
  const { plan, architecture, learned, product, dropout } = settings;
  const input = (name: string): Float => graph.input(name, 'float32');
  const tape = new Tape(graph);
  const parameters = parameterInputs(graph, architecture.parameters);
  const layers = new Layers(tape, { parameters, product, dropout: dropout.apply });
  const { objective, loss } = buildObjective(architecture, layers, plan.labelSmoothing);
  const gradientOf = tape.backward([[objective, graph.real(1)]]);

  const [accumulation, update, averaging] = [1, 2, 3].map(() => new CarriedState(graph));
  const gradients: Record<string, Float> = {};
  for (const { name, dims } of learned) {
    const fresh = (gradients[name] = gradientOf(parameters[name]));
    if (settings.accumulating) {
      const sumName = `${name}:gradient`;
      accumulation.running(sumName, dims, (sum) => graph.add(graph.mul(sum, input('keep')), fresh));
      gradients[name] = input(sumName);
    }
    averaging.running(name + AVERAGE, dims, (mean) =>
      graph.add(mean, graph.mul(graph.sub(parameters[name], mean), input('share'))),
    );
  }
  OPTIMISERS[plan.optimiser](update, learned, {
    gradients: plan.clip > 0 ? clipped(graph, gradients, plan.clip) : gradients,
    rate: input('rate'),
    step: input('step'),
    weightDecay: plan.weightDecay,
  });
  return { loss, accumulation, update, averaging };
}
