import { floats, ints, type Tensors } from '#main/contract/tensor';
import type { Float } from '#main/graph/graph';
import type { Tape } from '#main/graph/tape';
import type { Random } from '#main/language/random';

const POOL_ROWS = 1024;
/** How far apart the places that drop out start reading the random indices. */
const STRIDE = 101;

/**
 * Dropout with masks drawn from a pool of random rows. The runtime's own Dropout is fifty times
 * slower, and its randomness could not be repeated. Inside a recurrence, a sentence keeps one mask
 * for all its steps (Gal and Ghahramani 2016).
 */
export class Dropout {
  /** By width. */
  private readonly pools: Float[] = [];
  private places = 0;

  constructor(
    private readonly rate: number,
    private readonly random: Random,
  ) {}

  apply = (tape: Tape, x: Float, width: number): Float => {
    const { rate, random } = this;
    if (rate === 0) return x;
    const { graph } = tape;
    const mask = (): number => (random() < rate ? 0 : 1 / (1 - rate));
    this.pools[width] ??= graph.constant(
      floats([POOL_ROWS, width], Float32Array.from({ length: POOL_ROWS * width }, mask)),
    );
    const start = graph.list(this.places++ * STRIDE);
    const end = graph.op('Add', [start, graph.rowCount(x)]);
    const rows = graph.op('Slice', [graph.input('dropout', 'int32'), start, end]);
    return tape.apply('scale', [x], graph.op('Gather', [this.pools[width], rows]));
  };

  /** Fresh masks for activations of up to `rows` rows. */
  feed(rows: number, random: Random): Tensors {
    const indices = ints([rows + this.places * STRIDE]);
    for (let index = 0; index < indices.data.length; index++)
      indices.data[index] = random() * POOL_ROWS;
    return { dropout: indices };
  }
}
