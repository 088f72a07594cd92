import {
  FEWEST_TESTED_SENTENCES,
  polarity,
  type Interval,
  type MetricName,
  type PairedTest,
} from '#main/contract/metrics';
import { seededRandom } from '../random';
import { createMetric, type Measurement } from './measure';

const RESAMPLES = 1000;
const SEED = 12345;
const ALPHA = 0.05;

export interface Resampled {
  score: number;
  resamples: Float64Array;
}

/**
 * The scores of test sets drawn from this one with replacement (Koehn 2004). The draws depend only
 * on its size, so the resamples of any two systems are paired, whenever each was scored.
 */
export function resample({ name, options, statistics, sentenceScores }: Measurement): Float64Array {
  const metric = createMetric(name, options);
  const size = sentenceScores.length;
  const width = statistics.length / size;
  const random = seededRandom(SEED);
  const draws = new Uint32Array(size);
  const sums = new Float64Array(width);
  return new Float64Array(RESAMPLES).map(() => {
    draws.fill(0);
    sums.fill(0);
    for (let draw = 0; draw < size; draw++) draws[Math.floor(random() * size)]++;
    for (let line = 0, at = 0; line < size; line++, at += width) {
      const times = draws[line];
      if (times === 0) continue;
      for (let index = 0; index < width; index++) sums[index] += times * statistics[at + index];
    }
    return metric.corpusScore(Array.from(sums));
  });
}

/** The middle 95% of the values. */
export function confidenceInterval(values: Float64Array): Interval {
  const sorted = values.toSorted();
  const tail = Math.floor((sorted.length * ALPHA) / 2);
  return [sorted[tail], sorted[sorted.length - 1 - tail]];
}

/**
 * `p` is sacreBLEU's, except that a tie counts for chance, so equal outputs get 1. Being one-sided,
 * that `p` raises twice the false alarms that it promises, so the interval must agree with it.
 */
export function pairedTest(
  name: MetricName,
  system: Resampled,
  baseline: Resampled,
  size: number,
): PairedTest {
  const difference = system.score - baseline.score;
  const differences = system.resamples.map((score, index) => score - baseline.resamples[index]);
  const gaps = differences.map(Math.abs);
  const meanGap = gaps.reduce((sum, gap) => sum + gap) / gaps.length;
  const asLarge = gaps.filter((gap) => gap - meanGap >= Math.abs(difference)).length;
  const p = (asLarge + 1) / (gaps.length + 1);
  const interval = confidenceInterval(differences);
  const clear = size >= FEWEST_TESTED_SENTENCES && p < ALPHA && interval[0] * interval[1] > 0;
  const verdict = polarity(name) * difference > 0 ? 'better' : 'worse';
  return { difference, interval, p, verdict: clear ? verdict : 'same' };
}
