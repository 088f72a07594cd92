import { POINTS_PER_DEVIATION } from '#main/contract/cleaning';
import type { LinePair } from './line';
import { median } from '../statistics';
import { toScore } from './scale';

/** The median absolute deviation of a normal distribution, in standard deviations. */
const MAD = 0.6745;
/** Pairs' worth of belief that the sides are about as long as each other, give or take a lot. */
const PRIOR_PAIRS = 10;
const PRIOR_SPREAD = 0.5;

/** Characters added to both lengths, since a short line's ratio swings widely. */
const PADDING = 4;

function logLength(text: string): number {
  return Math.log(text.trim().length + PADDING);
}

/**
 * The log ratio of the two sides' characters, with a centre and a spread that both depend on the
 * pair's length. Medians fit them, so bad pairs do not.
 */
export class LengthRatio {
  /** Bands of pairs from short to long. */
  private readonly bands: { size: number; centre: number; spread: number }[] = [];

  constructor(sample: LinePair[]) {
    const points = sample
      .map(({ source, target }) => [logLength(source.text), logLength(target.text)])
      .map(([source, target]) => ({ size: (source + target) / 2, ratio: target - source }))
      .sort((first, second) => first.size - second.size);
    const count = Math.max(1, Math.min(6, Math.floor(points.length / 150)));
    for (let band = 0; band < count; band++) {
      const part = points.slice(
        (band * points.length) / count,
        ((band + 1) * points.length) / count,
      );
      const centre = median(part.map(({ ratio }) => ratio));
      const spread = median(part.map(({ ratio }) => Math.abs(ratio - centre))) / MAD;
      const trust = part.length / (part.length + PRIOR_PAIRS);
      this.bands.push({
        size: median(part.map(({ size }) => size)),
        centre,
        spread: Math.max(0.08, trust * spread + (1 - trust) * PRIOR_SPREAD),
      });
    }
  }

  /** In standard deviations; below 0 if the target is short. */
  deviation({ source, target }: LinePair): number {
    const sourceLength = logLength(source.text);
    const targetLength = logLength(target.text);
    const size = (sourceLength + targetLength) / 2;
    const { bands } = this;
    let upper = 0;
    while (upper < bands.length - 1 && bands[upper].size < size) upper++;
    const high = bands[upper];
    const low = bands[Math.max(0, upper - 1)];
    const share =
      high.size > low.size ? Math.min(1, (size - low.size) / (high.size - low.size)) : 0;
    const centre = low.centre + share * (high.centre - low.centre);
    const spread = low.spread + share * (high.spread - low.spread);
    return (targetLength - sourceLength - centre) / spread;
  }

  score(pair: LinePair): number {
    return toScore(100 - POINTS_PER_DEVIATION * Math.abs(this.deviation(pair)));
  }
}
