/** An acyclic graph of scored arcs. Its paths run from node 0 to the node `end`. */
export class Lattice {
  readonly from: number[] = [];
  readonly to: number[] = [];
  readonly scores: number[] = [];

  constructor(
    readonly nodes: number,
    readonly end: number,
  ) {}

  /** Every arc into a node must be added before any arc out of it. */
  add(from: number, to: number, score: number): void {
    this.from.push(from);
    this.to.push(to);
    this.scores.push(score);
  }

  /** The probability that a path takes each arc (forward-backward), and the log of the paths' sum. */
  posteriors(scores: ArrayLike<number> = this.scores): { ofArcs: Float64Array; total: number } {
    const { from, to } = this;
    const forward = new Float64Array(this.nodes).fill(-Infinity);
    const backward = new Float64Array(this.nodes).fill(-Infinity);
    forward[0] = backward[this.end] = 0;
    for (let arc = 0; arc < from.length; arc++) {
      forward[to[arc]] = logAdd(forward[to[arc]], forward[from[arc]] + scores[arc]);
    }
    const total = forward[this.end];
    const ofArcs = new Float64Array(from.length);
    for (let arc = from.length - 1; arc >= 0; arc--) {
      const onward = scores[arc] + backward[to[arc]];
      backward[from[arc]] = logAdd(backward[from[arc]], onward);
      const logPosterior = forward[from[arc]] + onward - total;
      if (logPosterior > -NEGLIGIBLE) ofArcs[arc] = Math.exp(logPosterior);
    }
    return { ofArcs, total };
  }

  /** The arcs of the path whose gains add up to the most (Viterbi). */
  bestPath(gains: ArrayLike<number>): number[] {
    const { from, to } = this;
    const best = new Float64Array(this.nodes).fill(-Infinity);
    const arrivals = new Int32Array(this.nodes);
    best[0] = 0;
    for (let arc = 0; arc < from.length; arc++) {
      const gain = best[from[arc]] + gains[arc];
      if (gain <= best[to[arc]]) continue;
      best[to[arc]] = gain;
      arrivals[to[arc]] = arc;
    }
    const path: number[] = [];
    for (let node = this.end; node !== 0; node = from[arrivals[node]]) path.push(arrivals[node]);
    return path.reverse();
  }
}

const NEGLIGIBLE = 16;

function logAdd(a: number, b: number): number {
  const larger = a > b ? a : b;
  const gap = a > b ? b - a : a - b;
  return gap > -NEGLIGIBLE ? larger + Math.log(1 + Math.exp(gap)) : larger;
}
