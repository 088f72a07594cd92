import type { Band } from './band';
import { Lattice } from './lattice';
import type { Scorer } from './scoring';
import { MATCHED_SHAPES, type Shape } from './shapes';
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
export const STATES = 3;
/** From a point, on each side: alone, and into, along and out of a run. */
const UNMATCHED_ARCS = 8;
const SMALL_SHAPES = MATCHED_SHAPES.filter(({ source, target }) => source + target <= 3);
const LARGE_SHAPES = MATCHED_SHAPES.filter(({ source, target }) => source + target > 3);
/** Large links may begin and end where small ones alone come within this of their best path. */
const BEAM = 12;
/** Words hardly ever redeem a merge whose form scores below this. */
const HOPELESS = -11;
/** Finite, so that a sentence which nothing can match is still given a link. */
const VETOED = -1000;
/** A link adds to the expected F1 if its probability is above about half that F1. */
const WORTHWHILE = 0.45;
/** Without it, a doubtful stretch is covered by a few huge, hopeless links, as those lose least. */
const CAUTION = 0.1;
/** An unmatched sentence is half a link. */
const UNMATCHED_WORTH = 0.5;

/** The plausible ways of aligning the sentences within a band. */
export class Window {
  readonly lattice: Lattice;

  constructor(
    private readonly band: Band,
    private readonly scorer: Scorer,
    private readonly veto?: Veto,
  ) {
    const rough = this.emptyLattice(band.size * (SMALL_SHAPES.length + UNMATCHED_ARCS));
    for (let point = 0; point < band.size; point++) {
      for (const shape of SMALL_SHAPES) this.addMatch(rough, point, shape);
      this.addUnmatched(rough, point, 1, 0);
      this.addUnmatched(rough, point, 0, 1);
    }
    const shortfalls = rough.shortfalls();
    const isPlausible = (node: number): boolean => shortfalls[node] < BEAM;
    const plausible = shortfalls.reduce((count, shortfall) => count + Number(shortfall < BEAM), 0);
    this.lattice = this.emptyLattice(plausible * (MATCHED_SHAPES.length + UNMATCHED_ARCS));
    for (let point = 0, arc = 0; point < band.size; point++) {
      for (; arc < rough.arcs && rough.from[arc] < STATES * (point + 1); arc++) {
        if (!isPlausible(rough.from[arc]) || !isPlausible(rough.to[arc])) continue;
        this.lattice.add(rough.from[arc], rough.to[arc], rough.scores[arc]);
      }
      if (!isPlausible(STATES * point)) continue;
      for (const shape of LARGE_SHAPES) this.addMatch(this.lattice, point, shape, isPlausible);
    }
  }

  ends(arc: number): [from: Point, to: Point] {
    const { from, to } = this.lattice;
    return [this.band.point((from[arc] / STATES) | 0), this.band.point((to[arc] / STATES) | 0)];
  }

  /** The links with the most expected to be right, which need not be the likeliest path. */
  decode(): Step[] {
    const { lattice } = this;
    const { rows, columns, corner } = this.band;
    const confidences = lattice.posteriors().ofArcs;
    // A sentence can be left out at many points, and in or out of a run.
    const unmatched = new Float64Array(corner.source + corner.target);
    const leaves = new Int32Array(lattice.arcs).fill(-1);
    for (let arc = 0; arc < lattice.arcs; arc++) {
      const from = (lattice.from[arc] / STATES) | 0;
      const to = (lattice.to[arc] / STATES) | 0;
      if (columns[from] === columns[to]) leaves[arc] = rows[from];
      else if (rows[from] === rows[to]) leaves[arc] = corner.source + columns[from];
      else continue;
      unmatched[leaves[arc]] += confidences[arc];
    }
    const gains = new Float64Array(lattice.arcs);
    for (let arc = 0; arc < lattice.arcs; arc++) {
      const isUnmatched = leaves[arc] >= 0;
      const tieBreak = confidences[arc] / 1000;
      if (isUnmatched) confidences[arc] = unmatched[leaves[arc]];
      const worth = confidences[arc] - WORTHWHILE + CAUTION * Math.log(confidences[arc] + 1e-9);
      gains[arc] = worth * (isUnmatched ? UNMATCHED_WORTH : 1) + tieBreak;
      if (lattice.scores[arc] < VETOED / 2) [gains[arc], confidences[arc]] = [VETOED, 0];
    }
    return lattice.bestPath(gains).map((arc) => {
      const [from, to] = this.ends(arc);
      return { from, to, confidence: Math.min(1, confidences[arc]) };
    });
  }

  private emptyLattice(maxArcs: number): Lattice {
    return new Lattice(STATES * this.band.size, STATES * (this.band.size - 1), maxArcs);
  }

  private addMatch(
    lattice: Lattice,
    point: number,
    { source: rows, target: columns }: Shape,
    mayEndAt?: (node: number) => boolean,
  ): void {
    const { band, scorer } = this;
    const row = band.rows[point];
    const column = band.columns[point];
    if (!band.spans(row, column, row + rows, column + columns)) return;
    const next = STATES * band.index(row + rows, column + columns);
    if (mayEndAt && !mayEndAt(next)) return;
    const form = scorer.form(row, column, rows, columns);
    if ((form < HOPELESS && rows + columns > 2) || this.veto?.(row, column, rows, columns)) return;
    const score = form + scorer.content(row, column, rows, columns);
    lattice.add(STATES * point, next, Math.max(VETOED / 4, score));
  }

  private addUnmatched(lattice: Lattice, point: number, rows: number, columns: number): void {
    const { band, scorer } = this;
    const row = band.rows[point];
    const column = band.columns[point];
    if (!band.spans(row, column, row + rows, column + columns)) return;
    const side = rows === 1 ? 'source' : 'target';
    const sentence = rows === 1 ? row : column;
    const state = rows === 1 ? 1 : 2;
    const node = STATES * point;
    const next = STATES * band.index(row + rows, column + columns);
    const penalty = this.veto?.(row, column, rows, columns) ? VETOED : 0;
    const inRun = scorer.inRun(side, sentence) + penalty;
    lattice.add(node, next, scorer.lone(side, sentence) + penalty);
    lattice.add(node, next + state, scorer.weights.runStart + inRun);
    lattice.add(node + state, next + state, inRun);
    lattice.add(node + state, next, inRun);
  }
}
