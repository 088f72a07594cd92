import { floats, ints, type Tensors } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import type { Tape } from '#main/graph/tape';
import type { Random } from '#main/language/random';

const POOL_ROWS = 1024;
/** How far apart the places that drop out start reading the random indices. */
const STRIDE = 101;

/**
 * Dropout with masks drawn from a pool of random rows. The runtime's own Dropout is fifty times
 * slower, and its randomness could not be repeated.
 */
export class Dropout {
  private readonly pool: Float;
  private places = 0;

  constructor(
    private readonly tape: Tape,
    private readonly rate: number,
    width: number,
    random: Random,
  ) {
    const masks = Float32Array.from({ length: POOL_ROWS * width }, () =>
      random() < rate ? 0 : 1 / (1 - rate),
    );
    this.pool = tape.graph.constant(floats([POOL_ROWS, width], masks));
  }

  apply = (x: Float): Float => {
    if (this.rate === 0) return x;
    const { graph } = this.tape;
    const start = graph.list(this.places++ * STRIDE);
    const end = graph.op('Add', [start, graph.rowCount(x)]);
    const rows = graph.op('Slice', [graph.input('dropout', 'int32'), start, end]);
    return this.tape.apply('scale', [x], graph.op('Gather', [this.pool, rows]));
  };

  /** Fresh masks for activations of up to `rows` rows. */
  feed(rows: number, random: Random): Tensors {
    const indices = ints([rows + this.places * STRIDE]);
    for (let index = 0; index < indices.data.length; index++)
      indices.data[index] = random() * POOL_ROWS;
    return { dropout: indices };
  }
}
