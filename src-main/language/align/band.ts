import type { Point } from './types';

/** The points near a path. In row `source`, they run from `first[source]` to `last[source]`. */
export class Band {
  readonly first: Int32Array;
  readonly last: Int32Array;
  /** By index. */
  readonly rows: Int32Array;
  readonly columns: Int32Array;
  readonly corner: Point;
  private readonly offsets: Int32Array;

  /** `path` runs from the origin to the far corner. Each of its steps is widened to a rectangle. */
  constructor(path: Point[], margin: number) {
    const end = (this.corner = path[path.length - 1]);
    this.first = new Int32Array(end.source + 1).fill(end.target);
    this.last = new Int32Array(end.source + 1);
    for (let step = 1; step < path.length; step++) {
      const [from, to] = [path[step - 1], path[step]];
      const lastRow = Math.min(end.source, to.source + margin);
      for (let row = Math.max(0, from.source - margin); row <= lastRow; row++) {
        const slack = margin - Math.max(0, from.source - row, row - to.source);
        this.first[row] = Math.max(0, Math.min(this.first[row], from.target - slack));
        this.last[row] = Math.min(end.target, Math.max(this.last[row], to.target + slack));
      }
    }
    this.offsets = new Int32Array(end.source + 2);
    for (let row = 0; row <= end.source; row++) {
      this.offsets[row + 1] = this.offsets[row] + this.last[row] - this.first[row] + 1;
    }
    this.rows = new Int32Array(this.size);
    this.columns = new Int32Array(this.size);
    for (let row = 0, index = 0; row <= end.source; row++) {
      for (let column = this.first[row]; column <= this.last[row]; column++) {
        this.rows[index] = row;
        this.columns[index++] = column;
      }
    }
  }

  get size(): number {
    return this.offsets[this.first.length];
  }

  /** Numbers the points row by row. */
  index(source: number, target: number): number {
    return this.offsets[source] + target - this.first[source];
  }

  point(index: number): Point {
    return { source: this.rows[index], target: this.columns[index] };
  }

  /** Whether the band holds the whole rectangle between two points. */
  spans(source: number, target: number, toSource: number, toTarget: number): boolean {
    return (
      toSource < this.first.length &&
      target >= this.first[toSource] &&
      toTarget <= this.last[source]
    );
  }

  /** Whether a point lies where the band, and not the text, ends. */
  hemsIn({ source, target }: Point): boolean {
    const columns = this.corner.target;
    return (
      (target > 0 && target <= this.first[source] + 1 && this.first[source] > 0) ||
      (target < columns && target >= this.last[source] - 1 && this.last[source] < columns)
    );
  }
}
