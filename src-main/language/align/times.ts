import { spread } from '../statistics';
import type { Bitext, Unit } from './units';

/** Subtitles made for another frame rate (23.976, 24 or 25) run this much faster or slower. */
const RATES = [1, 1.001, 25 / 24, 25 / 23.976].flatMap((rate) =>
  rate === 1 ? [rate] : [rate, 1 / rate],
);
/** All times are in milliseconds. */
const MAX_OFFSET = 300_000;
const BIN = 400;
const TOLERANCE = 300;
/** How often a true link's times disagree all the same. */
const ASTRAY = 0.1;

function starts(units: Unit[]): number[] {
  return [...new Set(units.flatMap(({ time }) => (time ? [time.start] : [])))].sort(
    (a, b) => a - b,
  );
}

/** The position of the first value that is at least `least`. */
export function firstFrom(sorted: ArrayLike<number>, least: number): number {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < least) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The offset on which most pairs of starts agree, and how many do. */
function vote(source: number[], target: number[]): { offset: number; votes: number } {
  const bins = new Float64Array((2 * MAX_OFFSET) / BIN + 1);
  const sums = new Float64Array(bins.length);
  for (const start of source) {
    const last = firstFrom(target, start + MAX_OFFSET);
    for (let at = firstFrom(target, start - MAX_OFFSET); at < last; at++) {
      const bin = Math.floor((target[at] - start + MAX_OFFSET) / BIN);
      bins[bin]++;
      sums[bin] += target[at] - start;
    }
  }
  let best = { offset: 0, votes: 0 };
  for (let bin = 1; bin < bins.length; bin++) {
    const votes = bins[bin - 1] + bins[bin];
    if (votes > best.votes) best = { offset: (sums[bin - 1] + sums[bin]) / votes, votes };
  }
  return best;
}

/** How the clocks of two subtitle files relate. */
export class Clock {
  private constructor(
    private readonly rate: number,
    private readonly offset: number,
    /** The usual time from one subtitle to the next. */
    private readonly spacing: number,
  ) {}

  /** Finds nothing if a side has no times, or if no shift and rate make them agree beyond chance. */
  static find(text: Bitext): Clock | undefined {
    const source = spread(starts(text.source), 300);
    const target = starts(text.target);
    if (source.length < 2 || target.length < 2) return undefined;
    const spacing = (target[target.length - 1] - target[0]) / (target.length - 1);
    const chance = source.length * Math.min(1, (2 * BIN) / spacing);
    let needed = chance + 0.25 * (source.length - chance) + 2 * Math.sqrt(chance);
    let found: Clock | undefined;
    for (const rate of RATES) {
      const scaled = source.map((start) => start * rate);
      const { offset, votes } = vote(scaled, target);
      if (votes <= needed) continue;
      found = new Clock(rate, offset, spacing);
      needed = votes;
    }
    return found;
  }

  toTarget(sourceTime: number): number {
    return sourceTime * this.rate + this.offset;
  }

  /** The log odds that two starts, or two ends, are the same moment of the film. */
  agreement(sourceTime: number, targetTime: number): number {
    const miss = Math.abs(this.toTarget(sourceTime) - targetTime);
    const near = (Math.exp(-miss / TOLERANCE) * this.spacing) / (2 * TOLERANCE);
    return Math.log(ASTRAY + (1 - ASTRAY) * Math.min(near, 20));
  }
}
