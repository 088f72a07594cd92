import { formatCount } from '#main/contract/counts';
import type { Experiment, ExperimentKind, Measure, Variant } from '#main/contract/experiments';
import { mean } from '#main/language/statistics';

/** The curve's slope is fitted to its last points, since it flattens as the data grows. */
const FITTED_POINTS = 3;
/** In chrF++. A doubling that gives less is called flat. */
const LEAST_GAIN = 0.5;
/** Student's t that chance passes one time in twenty, for 2, 4, … 18 degrees of freedom. */
const CRITICAL_T = [4.3, 2.78, 2.45, 2.31, 2.23, 2.18, 2.14, 2.12, 2.1];

type Conclusion = Pick<Experiment, 'finding' | 'forecast'>;
type Result = Measure & { label: string; pairs: number };

/** In chrF++. More text does not do a trained model this much harm. */
const NOISY_FALL = 2;

export function measureOf(values: number[]): Measure | undefined {
  const runs = values.length;
  if (runs === 0) return undefined;
  const centre = mean(values);
  const variance = (mean(values.map((value) => (value - centre) ** 2)) * runs) / (runs - 1);
  return { mean: centre, spread: runs > 1 ? Math.sqrt(variance) : null, runs };
}

function compareSeeds([{ mean, spread, runs }]: Result[]): string {
  const deviation = spread ?? 0;
  return `Over ${runs} seeds, dev chrF++ is ${mean.toFixed(1)} with a standard deviation of ${deviation.toFixed(1)}. Two single runs can differ by ${(2 * Math.SQRT2 * deviation).toFixed(1)} through chance alone.`;
}

function compareTokenizers(results: Result[]): string {
  const [best, next] = results.toSorted((a, b) => b.mean - a.mean);
  const gap = best.mean - next.mean;
  const lead = `${best.label} scores highest, ${gap.toFixed(2)} dev chrF++ above ${next.label}.`;
  if (best.spread === null || next.spread === null)
    return `${lead} One seed cannot tell whether that is chance: run three to find out.`;
  const error = Math.hypot(best.spread, next.spread) / Math.sqrt(best.runs);
  return gap > CRITICAL_T[best.runs - 2] * error
    ? `${lead} That is more than the seeds’ spread explains.`
    : `${lead} The seeds’ spread could explain that.`;
}

function extendCurve(results: Result[]): Conclusion {
  const fitted = results.slice(-FITTED_POINTS);
  const doublings = fitted.map(({ pairs }) => Math.log2(pairs));
  const centred = doublings.map((x) => x - mean(doublings));
  const slope = mean(centred.map((x, at) => x * fitted[at].mean)) / mean(centred.map((x) => x * x));
  const [half, all] = results.slice(-2);
  const gain = all.mean - half.mean;
  const seen = `Going from ${formatCount(half.pairs)} to ${formatCount(all.pairs)} pairs ${gain < 0 ? 'lost' : 'gained'} ${Math.abs(gain).toFixed(1)} dev chrF++.`;
  if (results.some((result, at) => at > 0 && results[at - 1].mean - result.mean > NOISY_FALL)) {
    const finding = `${seen} The curve falls too far to be trusted. Give each run more time, or more seeds.`;
    return { finding, forecast: null };
  }
  // The lower of the two, so that a curve which has just flattened promises nothing.
  const expected = Math.min(slope, gain);
  if (!(expected >= LEAST_GAIN)) {
    const finding = `${seen} At this length of training, more text of the same kind would buy little. Try longer runs before ruling it out.`;
    return { finding, forecast: null };
  }
  const chrf = Math.min(100, all.mean + expected);
  return {
    finding: `${seen} If the curve holds, another ${formatCount(all.pairs)} pairs of the same kind would add about ${(chrf - all.mean).toFixed(1)}, for ${chrf.toFixed(1)}.`,
    forecast: { pairs: 2 * all.pairs, chrf },
  };
}

/** What the dev scores show. Test scores take no part, so that nothing is chosen by them. */
export function conclude(kind: ExperimentKind, variants: Variant[]): Conclusion {
  const results: Result[] = [];
  for (const { label, runs, measures } of variants) {
    const { devChrf, pairs } = measures;
    if (!pairs || devChrf?.runs !== runs.length) return { finding: null, forecast: null };
    results.push({ ...devChrf, label, pairs: pairs.mean });
  }
  if (kind === 'data') return extendCurve(results);
  const finding = kind === 'seeds' ? compareSeeds(results) : compareTokenizers(results);
  return { finding, forecast: null };
}
