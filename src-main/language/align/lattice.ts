/** A path this many nats behind another adds nothing to their sum. */
const NEGLIGIBLE = 16;

function logAdd(a: number, b: number): number {
  const larger = a > b ? a : b;
  const gap = a > b ? b - a : a - b;
  return gap > -NEGLIGIBLE ? larger + Math.log(1 + Math.exp(gap)) : larger;
}

/** An acyclic graph of scored arcs. Its paths run from node 0 to the node `end`. */
export class Lattice {
  arcs = 0;
  /** By arc. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  readonly scores: Float32Array;

  constructor(
    readonly nodes: number,
    readonly end: number,
    maxArcs: number,
  ) {
    this.from = new Int32Array(maxArcs);
    this.to = new Int32Array(maxArcs);
    this.scores = new Float32Array(maxArcs);
  }

  /** Every arc into a node must be added before any arc out of it. */
  add(from: number, to: number, score: number): void {
    this.from[this.arcs] = from;
    this.to[this.arcs] = to;
    this.scores[this.arcs++] = score;
  }

  /** The probability that a path takes each arc (forward-backward), and the log of the paths' sum. */
  posteriors(scores: ArrayLike<number> = this.scores): { ofArcs: Float64Array; total: number } {
    const { from, to, arcs } = this;
    const forward = this.startingAt(0);
    const backward = this.startingAt(this.end);
    for (let arc = 0; arc < arcs; arc++) {
      forward[to[arc]] = logAdd(forward[to[arc]], forward[from[arc]] + scores[arc]);
    }
    const total = forward[this.end];
    const ofArcs = new Float64Array(arcs);
    for (let arc = arcs - 1; arc >= 0; arc--) {
      const onward = scores[arc] + backward[to[arc]];
      backward[from[arc]] = logAdd(backward[from[arc]], onward);
      const logPosterior = forward[from[arc]] + onward - total;
      if (logPosterior > -NEGLIGIBLE) ofArcs[arc] = Math.exp(logPosterior);
    }
    return { ofArcs, total };
  }

  /** How far the best path through each node scores below the best path of all. */
  shortfalls(): Float64Array {
    const { from, to, scores } = this;
    const { best: forward } = this.viterbi(scores);
    const backward = this.startingAt(this.end);
    for (let arc = this.arcs - 1; arc >= 0; arc--) {
      const onward = scores[arc] + backward[to[arc]];
      if (onward > backward[from[arc]]) backward[from[arc]] = onward;
    }
    for (let node = 0; node < this.nodes; node++) {
      backward[node] = forward[this.end] - forward[node] - backward[node];
    }
    return backward;
  }

  /** The arcs of the path whose gains add up to the most. */
  bestPath(gains: ArrayLike<number>): number[] {
    const { arrivals } = this.viterbi(gains);
    const path: number[] = [];
    for (let node = this.end; node !== 0; node = this.from[arrivals[node]])
      path.push(arrivals[node]);
    return path.reverse();
  }

  private viterbi(gains: ArrayLike<number>): { best: Float64Array; arrivals: Int32Array } {
    const { from, to } = this;
    const best = this.startingAt(0);
    const arrivals = new Int32Array(this.nodes);
    for (let arc = 0; arc < this.arcs; arc++) {
      const gain = best[from[arc]] + gains[arc];
      if (gain <= best[to[arc]]) continue;
      best[to[arc]] = gain;
      arrivals[to[arc]] = arc;
    }
    return { best, arrivals };
  }

  private startingAt(node: number): Float64Array {
    const scores = new Float64Array(this.nodes).fill(-Infinity);
    scores[node] = 0;
    return scores;
  }
}
