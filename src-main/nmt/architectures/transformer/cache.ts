import { floats, type Tensor, type Weights } from '#main/contract/tensor';

/**
 * The keys and values of every step so far, one row each. It only grows: a hypothesis knows which
 * rows are its own, so reordering the beam moves no vectors.
 */
export class KeyValueCache {
  rows = 0;
  private readonly buffers: Record<string, Float32Array>;

  constructor(
    names: string[],
    private readonly width: number,
  ) {
    this.buffers = Object.fromEntries(names.map((name) => [name, new Float32Array(width)]));
  }

  /** Views of the rows so far, each under its name behind `prefix`. */
  views(prefix: string): Weights {
    const { rows, width } = this;
    return Object.fromEntries(
      Object.entries(this.buffers).map(([name, data]) => [
        prefix + name,
        floats([rows, width], data.subarray(0, rows * width)),
      ]),
    );
  }

  append(fresh: Record<string, Tensor>, rows: number): void {
    const used = this.rows * this.width;
    const needed = used + rows * this.width;
    for (const [name, buffer] of Object.entries(this.buffers)) {
      if (buffer.length < needed) (this.buffers[name] = new Float32Array(needed * 2)).set(buffer);
      this.buffers[name].set(fresh[name].data as Float32Array, used);
    }
    this.rows += rows;
  }
}
