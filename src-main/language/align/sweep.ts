import { Clues } from './clues';
import type { Model } from './model';
import { logStudent } from '../statistics';
import type { Point } from './types';
import type { Unit } from './units';

const RUN_START = -7;
export const RUN_SENTENCE = -0.15;
const LONE = -4;
/** Clues found in two sentences are each worth less than in one. */
const DILUTION = 0.8;
/** The log density of a size difference, in sixteenths of a standard deviation. */
const FIT = Float32Array.from({ length: 256 }, (_, step) =>
  logStudent(((step + 0.5) / 16) ** 2, 1),
);

/** Best scores in one row, and the last checkpoint on the way to each. */
class Row {
  readonly scores: Float32Array;
  readonly origins: Int32Array;

  constructor(size: number) {
    this.scores = new Float32Array(size).fill(-Infinity);
    this.origins = new Int32Array(size).fill(-1);
  }
}

export interface Outcome {
  /** By the number of target sentences passed. */
  scores: Float32Array;
  /** The checkpoints on the best path to that end. */
  trace: (target: number) => Point[];
}

/**
 * A quick search of the whole rectangle between some source sentences and a target, by lengths
 * and rare words alone. It remembers a path only every few rows, which is enough to lay a band.
 */
export class Sweep {
  private readonly clues: Clues;
  /** By sentence: for it alone, and for it with the one before. */
  private readonly sizes: [Float32Array, Float32Array];
  private readonly rarities: [Float32Array, Float32Array];

  constructor(
    target: Unit[],
    private readonly model: Model,
  ) {
    this.clues = new Clues(target, model);
    const { lengths } = model;
    const describe = (count: number): [Float32Array, Float32Array] => {
      const sizes = new Float32Array(target.length);
      const rarities = new Float32Array(target.length);
      for (let at = count - 1; at < target.length; at++) {
        sizes[at] = lengths.size('target', runLength(target, at, count));
        rarities[at] = lengths.rarity('target', sizes[at], count) / 2;
      }
      return [sizes, rarities];
    };
    const [single, double] = [describe(1), describe(2)];
    this.sizes = [single[0], double[0]];
    this.rarities = [single[1], double[1]];
  }

  /** With `anywhere`, the path may begin at any target sentence. */
  run(source: Unit[], every: number, anywhere: boolean): Outcome {
    const width = this.clues.target.length + 1;
    let [older, previous, current] = [new Row(width), new Row(width), new Row(width)];
    const skipping = new Row(width);
    let [gainsBefore, gains] = [new Float32Array(width), new Float32Array(width)];
    let missedBefore = 0;
    // An origin numbers a place in this list: by checkpoint, then one of three rows, then column.
    const parents: Int32Array[] = [];
    for (let column = 0; column < width; column++) {
      const skipped = Math.max(LONE * column, RUN_START + RUN_SENTENCE * column);
      current.scores[column] = anywhere ? 0 : skipped;
    }
    for (let row = 0; row < source.length; row++) {
      if (row > 0 && row % every === 0) {
        for (const { origins } of [current, previous, skipping]) {
          const first = parents.length * width;
          parents.push(origins.slice());
          for (let column = 0; column < width; column++) origins[column] = first + column;
        }
      }
      [older, previous, current] = [previous, current, older];
      [gainsBefore, gains] = [gains, gainsBefore];
      const missed = this.clues.weigh(source[row], gains);
      const rows = { older, previous, current, skipping };
      this.advance(source, row, rows, gains, gainsBefore, missed, missedBefore);
      missedBefore = missed;
    }
    const trace = (target: number): Point[] => {
      const points: Point[] = [];
      for (let origin = current.origins[target]; origin >= 0;) {
        const list = Math.floor(origin / width);
        const row = (Math.floor(list / 3) + 1) * every - Number(list % 3 === 1);
        points.push({ source: row, target: origin % width });
        origin = parents[list][origin % width];
      }
      return points.reverse();
    };
    return { scores: current.scores, trace };
  }

  /** The size of a run of source sentences, the scale into `FIT`, and the score that goes with it. */
  private describe(source: Unit[], row: number, count: number): [number, number, number] {
    const { lengths } = this.model;
    const size = lengths.size('source', runLength(source, row, count));
    const deviation = Math.sqrt(lengths.varianceAt(size, size));
    return [size, 16 / deviation, lengths.rarity('source', size, count) / 2 - Math.log(deviation)];
  }

  private advance(
    source: Unit[],
    row: number,
    rows: Record<'older' | 'previous' | 'current' | 'skipping', Row>,
    gains: Float32Array,
    gainsBefore: Float32Array,
    missed: number,
    missedBefore: number,
  ): void {
    const { shapes } = this.model;
    const [size, scale, base] = this.describe(source, row, 1);
    const [twoSize, twoScale, twoBase] = this.describe(source, row, row > 0 ? 2 : 1);
    const oneToOne = base + missed + shapes[1][1];
    const oneToTwo = base + missed + shapes[1][2];
    const twoToOne = twoBase + missed + missedBefore + shapes[2][1];
    const [sizes, twoSizes] = this.sizes;
    const [rarities, twoRarities] = this.rarities;
    const { scores: older, origins: olderOrigins } = rows.older;
    const { scores: above, origins: aboveOrigins } = rows.previous;
    const { scores: down, origins: downOrigins } = rows.skipping;
    const { scores, origins } = rows.current;
    let across = -Infinity;
    let acrossOrigin = -1;
    let left = -Infinity;
    let leftOrigin = -1;
    for (let column = 0; column < scores.length; column++) {
      if (above[column] + RUN_START > down[column]) {
        down[column] = above[column] + RUN_START;
        downOrigins[column] = aboveOrigins[column];
      }
      let best = (down[column] += RUN_SENTENCE);
      let origin = downOrigins[column];
      if (above[column] + LONE > best) {
        best = above[column] + LONE;
        origin = aboveOrigins[column];
      }
      if (column > 0) {
        const at = column - 1;
        let score = above[at] + oneToOne + rarities[at] + gains[at] + fit(size - sizes[at], scale);
        if (score > best) {
          best = score;
          origin = aboveOrigins[at];
        }
        score = older[at] + twoToOne + rarities[at] + DILUTION * (gains[at] + gainsBefore[at]);
        score += fit(twoSize - sizes[at], twoScale);
        if (score > best) {
          best = score;
          origin = olderOrigins[at];
        }
        if (at > 0) {
          score =
            above[at - 1] + oneToTwo + twoRarities[at] + DILUTION * (gains[at] + gains[at - 1]);
          score += fit(size - twoSizes[at], scale);
          if (score > best) {
            best = score;
            origin = aboveOrigins[at - 1];
          }
        }
        if (left + RUN_START > across) {
          across = left + RUN_START;
          acrossOrigin = leftOrigin;
        }
        across += RUN_SENTENCE;
        if (across > best) {
          best = across;
          origin = acrossOrigin;
        }
        if (left + LONE > best) {
          best = left + LONE;
          origin = leftOrigin;
        }
      }
      scores[column] = left = best;
      origins[column] = leftOrigin = origin;
    }
  }
}

function fit(difference: number, scale: number): number {
  const step = (Math.abs(difference) * scale) | 0;
  return FIT[step < 255 ? step : 255];
}

function runLength(units: Unit[], last: number, count: number): number {
  return units[last].length + (count === 2 ? units[last - 1].length : 0);
}
