import { GRADIENTS } from './gradients';
import { Graph, type Float } from './graph';
import { FORWARD, type OpName, type Ops, type Settings } from './ops';

export interface Entry {
  output: Float;
  inputs: Float[];
  /** From the gradient of the output to those of the inputs. */
  rule: (graph: Graph, dy: Float, inputs: Float[]) => Float[];
}

/** Applies differentiable ops to a graph and remembers them, for reverse-mode gradients. */
export class Tape {
  /** By output, in the order of their making. */
  readonly entries = new Map<string, Entry>();

  constructor(readonly graph = new Graph()) {}

  apply<Name extends OpName>(
    name: Name,
    inputs: Ops[Name]['inputs'],
    ...settings: Settings<Name>
  ): Float {
    return this.record({
      output: FORWARD[name](this.graph, inputs, ...settings),
      inputs,
      rule: (graph, dy, given) => GRADIENTS[name](graph, dy, given, ...settings),
    });
  }

  record(entry: Entry): Float {
    this.entries.set(entry.output.name, entry);
    return entry.output;
  }

  /** Adds the backward pass to the graph, and gives the way to ask for any value's gradient. */
  backward(seeds: [value: Float, gradient: Float][]): (value: Float) => Float {
    const sums = new Map<string, Float>();
    const add = ({ name }: Float, gradient: Float): void => {
      const sum = sums.get(name);
      sums.set(name, sum ? this.graph.add(sum, gradient) : gradient);
    };
    for (const seed of seeds) add(...seed);
    for (const { output, inputs, rule } of [...this.entries.values()].reverse()) {
      const dy = sums.get(output.name);
      if (dy) rule(this.graph, dy, inputs).forEach((gradient, at) => add(inputs[at], gradient));
    }
    return ({ name }) => {
      const gradient = sums.get(name);
      if (!gradient) throw new Error(`The output does not depend on ${name}.`);
      return gradient;
    };
  }
}
