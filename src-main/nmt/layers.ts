import type { Float, Graph, Indices } from '#main/graph/graph';
import type { Product } from '#main/graph/products';
import type { Tape } from '#main/graph/tape';

/** How one graph runs a model: training drops activations, and decoding has constant weights. */
export interface Surroundings {
  parameters: Record<string, Float>;
  product: Product;
  dropout?: (tape: Tape, x: Float, width: number) => Float;
}

/** What architectures are written with. Every activation is [rows, width]. */
export class Layers {
  readonly graph: Graph;

  constructor(
    readonly tape: Tape,
    readonly surroundings: Surroundings,
  ) {
    this.graph = tape.graph;
  }

  /** For the inside of a recurrence. */
  on(tape: Tape): Layers {
    return new Layers(tape, this.surroundings);
  }

  parameter(name: string): Float {
    return this.surroundings.parameters[name];
  }

  /** Rows of a table, scaled so that their values are about 1. */
  embed(table: string, ids: Indices, width: number): Float {
    const rows = this.tape.apply('lookup', [this.parameter(table)], ids);
    return this.tape.apply('scale', [rows], Math.sqrt(width));
  }

  linear(name: string, x: Float): Float {
    return this.tape.apply('linear', [x, this.parameter(name)], this.surroundings.product);
  }

  dense(name: string, x: Float): Float {
    return this.bias(name, this.linear(name, x));
  }

  bias(name: string, x: Float): Float {
    return this.tape.apply('bias', [x, this.parameter(`${name}.bias`)]);
  }

  gain(name: string, x: Float): Float {
    return this.tape.apply('gain', [x, this.parameter(`${name}.gain`)]);
  }

  norm(x: Float, width: number): Float {
    return this.tape.apply('layerNorm', [x], { width });
  }

  dropout(x: Float, width: number): Float {
    return this.surroundings.dropout?.(this.tape, x, width) ?? x;
  }
}
