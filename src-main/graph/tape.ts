import { GRADIENTS } from './gradients';
import { Graph, type Float } from './graph';
import { FORWARD, type OpName, type Ops, type Settings } from './ops';

interface Entry {
  inputs: Float[];
  backward: (dy: Float) => Float[];
}

/** Applies differentiable ops to a graph and remembers them, for reverse-mode gradients. */
export class Tape {
  /** By output, in the order of their making. */
  private readonly entries = new Map<string, Entry>();

  constructor(readonly graph = new Graph()) {}

  apply<Name extends OpName>(
    name: Name,
    inputs: Ops[Name]['inputs'],
    ...settings: Settings<Name>
  ): Float {
    const output = FORWARD[name](this.graph, inputs, ...settings);
    this.entries.set(output.name, {
      inputs,
      backward: (dy) => GRADIENTS[name](this.graph, dy, inputs, ...settings),
    });
    return output;
  }

  /** Adds the backward pass to the graph. `seed` is the gradient of `output` itself. */
  gradients(
    output: Float,
    parameters: Record<string, Float>,
    seed = this.graph.real(1),
  ): Record<string, Float> {
    const sums = new Map([[output.name, seed]]);
    for (const [name, { inputs, backward }] of [...this.entries].reverse()) {
      const dy = sums.get(name);
      if (!dy) continue;
      backward(dy).forEach((gradient, index) => {
        const sum = sums.get(inputs[index].name);
        sums.set(inputs[index].name, sum ? this.graph.add(sum, gradient) : gradient);
      });
    }
    return Object.fromEntries(
      Object.entries(parameters).map(([name, parameter]) => {
        const gradient = sums.get(parameter.name);
        if (!gradient) throw new Error(`The output does not depend on ${name}.`);
        return [name, gradient];
      }),
    );
  }
}
