import type { Float, Graph } from '#main/graph/graph';
import type { ParameterSpec } from '../parameters';

export interface StepInputs {
  gradients: Record<string, Float>;
  rate: Float;
  weightDecay: number;
  /** Counted from 1. */
  step: Float;
}

/** What one run of a graph carries over to the next: weights, and sums that start at zero. */
export class CarriedState {
  /** The shapes of the sums. */
  readonly sums: Record<string, number[]> = {};
  /** By the name of the input that each replaces. */
  readonly next: Record<string, Float> = {};

  constructor(readonly graph: Graph) {}

  /** Declares a sum, and gives its value after this run. */
  running(name: string, dims: number[], update: (previous: Float) => Float): Float {
    this.sums[name] = dims;
    return (this.next[name] = update(this.graph.input(name, 'float32')));
  }

  /** Shrinks a parameter by its weight decay, and takes `change` off it. */
  descend({ name, role }: ParameterSpec, change: Float, { rate, weightDecay }: StepInputs): void {
    const { graph } = this;
    let kept = graph.input(name, 'float32');
    if (role !== 'vector' && weightDecay > 0)
      kept = graph.mul(kept, graph.sub(graph.real(1), graph.mul(rate, weightDecay)));
    this.next[name] = graph.sub(kept, change);
  }
}
