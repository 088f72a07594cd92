import type { Band } from './band';
import { Lattice } from './lattice';
import type { Scorer } from './scoring';
import { MATCHED_SHAPES } from './shapes';
import type { Point } from './types';

/** A link as a step from one point to the next. */
export interface Step {
  from: Point;
  to: Point;
  confidence: number;
}

/** Says whether the user has ruled out `rows` sentences from `row` with `columns` from `column`. */
export type Veto = (row: number, column: number, rows: number, columns: number) => boolean;

/** Each point has three nodes: between links, in a run of unmatched source, and of target. */
const STATES = 3;
/** Words never redeem a merge whose form scores below this. */
const HOPELESS = -14;
/** Finite, so that a sentence which nothing can match is still given a link. */
const VETOED = -1000;
/** A link adds to the expected F1 if its probability is above about half that F1. */
const WORTHWHILE = 0.45;
/** An unmatched sentence is half a link. */
const UNMATCHED_WORTH = 0.5;

/** Every way of aligning the sentences within a band. */
export class Window {
  readonly lattice: Lattice;
  private readonly points: Point[] = [];

  constructor(
    private readonly band: Band,
    private readonly scorer: Scorer,
    private readonly veto?: Veto,
  ) {
    this.lattice = new Lattice(STATES * band.size, STATES * (band.size - 1));
    for (let row = 0; row < band.first.length; row++) {
      for (let column = band.first[row]; column <= band.last[row]; column++) {
        this.points.push({ source: row, target: column });
        this.addMatches(row, column);
        if (band.spans(row, column, row + 1, column)) this.addUnmatched(row, column, 1, 0);
        if (band.spans(row, column, row, column + 1)) this.addUnmatched(row, column, 0, 1);
      }
    }
  }

  ends(arc: number): [from: Point, to: Point] {
    const { from, to } = this.lattice;
    return [this.points[(from[arc] / STATES) | 0], this.points[(to[arc] / STATES) | 0]];
  }

  /** The links with the most expected to be right, which need not be the likeliest path. */
  decode(): Step[] {
    const { lattice, points } = this;
    const confidences = lattice.posteriors().ofArcs;
    // A sentence can be left out at many points, and in or out of a run.
    const corner = points[points.length - 1];
    const unmatched = new Float64Array(corner.source + corner.target);
    const leaves = new Int32Array(confidences.length).fill(-1);
    for (let arc = 0; arc < confidences.length; arc++) {
      const from = points[(lattice.from[arc] / STATES) | 0];
      const to = points[(lattice.to[arc] / STATES) | 0];
      if (from.target === to.target) leaves[arc] = from.source;
      else if (from.source === to.source) leaves[arc] = corner.source + from.target;
      else continue;
      unmatched[leaves[arc]] += confidences[arc];
    }
    const gains = new Float64Array(confidences.length);
    for (let arc = 0; arc < confidences.length; arc++) {
      const own = confidences[arc];
      if (leaves[arc] >= 0) confidences[arc] = unmatched[leaves[arc]];
      const gain = (confidences[arc] - WORTHWHILE) * (leaves[arc] >= 0 ? UNMATCHED_WORTH : 1);
      gains[arc] = lattice.scores[arc] < VETOED / 2 && own === 0 ? VETOED : gain + own / 1000;
    }
    return lattice.bestPath(gains).map((arc) => {
      const [from, to] = this.ends(arc);
      const isVetoed = lattice.scores[arc] < VETOED / 2;
      return { from, to, confidence: isVetoed ? 0 : Math.min(1, confidences[arc]) };
    });
  }

  private addMatches(row: number, column: number): void {
    const { band, scorer, lattice } = this;
    const node = STATES * band.index(row, column);
    for (const { source: rows, target: columns } of MATCHED_SHAPES) {
      if (!band.spans(row, column, row + rows, column + columns)) continue;
      const form = scorer.form(row, column, rows, columns);
      if ((form < HOPELESS && rows + columns > 2) || this.veto?.(row, column, rows, columns))
        continue;
      const next = STATES * band.index(row + rows, column + columns);
      lattice.add(
        node,
        next,
        Math.max(VETOED / 4, form + scorer.words(row, column, rows, columns)),
      );
    }
  }

  private addUnmatched(row: number, column: number, rows: number, columns: number): void {
    const { band, scorer, lattice } = this;
    const side = rows === 1 ? 'source' : 'target';
    const index = rows === 1 ? row : column;
    const state = rows === 1 ? 1 : 2;
    const node = STATES * band.index(row, column);
    const next = STATES * band.index(row + rows, column + columns);
    const penalty = this.veto?.(row, column, rows, columns) ? VETOED : 0;
    const inRun = scorer.inRun(side, index) + penalty;
    lattice.add(node, next, scorer.lone(side, index) + penalty);
    lattice.add(node, next + state, scorer.weights.runStart + inRun);
    lattice.add(node + state, next + state, inRun);
    lattice.add(node + state, next, inRun);
  }
}
