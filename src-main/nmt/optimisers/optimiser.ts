import { floats, type Weights } from '#main/contract/tensor';
import type { Float, Graph } from '#main/graph/graph';

/** Three times the usual: on a small corpus it gave a lower dev perplexity even in short runs. */
export const WEIGHT_DECAY = 0.15;

/** What a training step carries over to the next: the weights and the optimisers' averages. */
export class CarriedState {
  /** The starting values of the averages. */
  readonly initial: Weights = {};
  /** By the name of the input that each replaces. */
  readonly next: Record<string, Float> = {};

  constructor(readonly graph: Graph) {}

  /** Declares a running value that starts at zero, and gives its value after this step. */
  running(name: string, dims: number[], update: (previous: Float) => Float): Float {
    this.initial[name] = floats(dims);
    return (this.next[name] = update(this.graph.input(name, 'float32')));
  }

  /** Shrinks a parameter by `decay · rate` of itself, and takes `step` off it. */
  descend(name: string, step: Float, rate: Float, decay: number): void {
    const { graph } = this;
    const kept = graph.sub(graph.real(1), graph.mul(rate, decay));
    this.next[name] = graph.sub(graph.mul(graph.input(name, 'float32'), kept), step);
  }
}

export interface StepInputs {
  gradients: Record<string, Float>;
  rate: Float;
  /** Counted from 1. */
  step: Float;
}
