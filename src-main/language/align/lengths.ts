import { logStudent, mean, median, shrink } from '../statistics';
import type { Side } from './types';
import { totalLength, type Bitext } from './units';

/** Characters added to each length, so that a word more or less in a heading is no surprise. */
const CUSHION = 8;
/** At this length the variance is twice that of a very long sentence. */
const SHORT = 90;
const USUAL_VARIANCE = 0.012;
/** The median of the square of Student's t with four degrees of freedom. */
const MEDIAN_SQUARE = 0.549;

/**
 * Gale and Church's (1993) idea with heavy tails: the logs of a link's two lengths differ by a
 * t-distributed amount. Lengths are compared as `size`s, which are equal in an average link.
 */
export class LengthModel {
  private readonly scales: Record<Side, number>;
  private readonly usual: Record<Side, { mean: number; variance: number }>;

  /** `ratio` is target characters to a source character. */
  constructor(
    text: Bitext,
    readonly ratio: number,
    private readonly variance = USUAL_VARIANCE,
  ) {
    this.scales = { source: Math.max(1, ratio), target: Math.max(1, 1 / ratio) };
    const describe = (side: Side): { mean: number; variance: number } => {
      const sizes = text[side].map((unit) => this.size(side, unit.length));
      const centre = mean(sizes);
      const scatter = mean(sizes.map((size) => (size - centre) ** 2));
      return { mean: centre, variance: shrink(0.7 * scatter, sizes.length, 0.25, 5) };
    };
    this.usual = { source: describe('source'), target: describe('target') };
  }

  /** The ratio of the totals is wrong if a part is missing; that of the means, if one side is cut finer. */
  static guesses(text: Bitext): LengthModel[] {
    const ofTotals = totalLength(text.target) / totalLength(text.source) || 1;
    const ofMeans = (ofTotals * text.source.length) / text.target.length || 1;
    const ratios = Math.abs(Math.log(ofTotals / ofMeans)) < 0.1 ? [ofTotals] : [ofTotals, ofMeans];
    return ratios.map((ratio) => new LengthModel(text, Number.isFinite(ratio) ? ratio : 1));
  }

  refit(text: Bitext, links: Bitext[]): LengthModel {
    const lengths = links.map(({ source, target }) => [totalLength(source), totalLength(target)]);
    const found = median(lengths.map(([source, target]) => Math.log(target / source)));
    const ratio = Math.exp(shrink(found, links.length, Math.log(this.ratio), 2));
    const centred = new LengthModel(text, ratio);
    const squares = lengths.map(([sourceLength, targetLength]) => {
      const source = centred.size('source', sourceLength);
      const target = centred.size('target', targetLength);
      return (source - target) ** 2 / LengthModel.slack(source, target);
    });
    const variance = shrink(median(squares) / MEDIAN_SQUARE, links.length, USUAL_VARIANCE, 15);
    return new LengthModel(text, ratio, Math.max(variance, USUAL_VARIANCE / 4));
  }

  private static slack(source: number, target: number): number {
    return 1 + SHORT * Math.exp(-(source + target) / 2);
  }

  size(side: Side, length: number): number {
    return Math.log(length * this.scales[side] + CUSHION);
  }

  /** The variance of the difference between two sizes in a true link. */
  varianceAt(source: number, target: number): number {
    return this.variance * LengthModel.slack(source, target);
  }

  /** The log density of these sizes in a true link. */
  fit(source: number, target: number): number {
    return logStudent((source - target) ** 2, this.varianceAt(source, target));
  }

  /** Minus the log density of this size among any `count` consecutive sentences. */
  rarity(side: Side, size: number, count: number): number {
    const { mean, variance } = this.usual[side];
    const centre = mean + Math.log(count) + (variance / 2) * (1 - 1 / count);
    return -logStudent((size - centre) ** 2, variance / Math.sqrt(count));
  }
}
