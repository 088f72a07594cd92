import type { MetricOptions } from '#main/contract/metrics';
import type { Metric } from './metric';
import { ngramCount, NgramMatcher } from './ngrams';
import { TOKENIZERS } from './tokenizers';
import { WordNumbers } from './word-numbers';

const MAX_ORDER = 4;
/** From Chen and Cherry 2014, "A Systematic Comparison of Smoothing Techniques". */
const SMOOTHING_CONSTANTS: Partial<Record<string, number>> = { floor: 0.1, 'add-k': 1 };

/** Of two lengths equally near, the shorter. */
function closestLength(length: number, references: number[][]): number {
  let closest = Infinity;
  for (const { length: other } of references) {
    const gain = Math.abs(closest - length) - Math.abs(other - length);
    if (gain > 0 || (gain === 0 && other < closest)) closest = other;
  }
  return closest;
}

/**
 * BLEU (Papineni et al. 2002). Its statistics are the output's length, the closest reference's
 * length, and the matches and then the totals of each order.
 */
export function bleu({ tokenize, smoothMethod, smoothValue }: MetricOptions): Metric {
  const numbers = new WordNumbers(TOKENIZERS[tokenize]);
  const matcher = new NgramMatcher(MAX_ORDER);
  const usual = SMOOTHING_CONSTANTS[smoothMethod];
  const constant = smoothValue ?? usual ?? 0;

  /** With `effectiveOrder`, orders longer than the output are left out and do not make it 0. */
  function score([length, referenceLength, ...counts]: number[], effectiveOrder: boolean): number {
    if (counts[0] === 0) return 0;
    let logSum = 0;
    let orders = 0;
    for (let halvings = 0; orders < MAX_ORDER; orders++) {
      const added = smoothMethod === 'add-k' && orders > 0 ? constant : 0;
      const total = counts[MAX_ORDER + orders] + added;
      if (total === 0) break;
      let matches = counts[orders] + added;
      if (matches === 0 && smoothMethod === 'exp') matches = 2 ** -++halvings;
      if (matches === 0 && smoothMethod === 'floor') matches = constant;
      logSum += Math.log(matches / total);
    }
    if (orders < MAX_ORDER && !effectiveOrder) return 0;
    const logBrevityPenalty = Math.min(0, 1 - referenceLength / length);
    return 100 * Math.exp(logBrevityPenalty + logSum / orders);
  }

  return {
    settings: `eff:no|tok:${tokenize}|smooth:${smoothMethod}${usual ? `[${constant.toFixed(2)}]` : ''}`,
    statistics(output, references) {
      const [words, ...others] = numbers.of([output, ...references]);
      matcher.setOutput(words);
      const row = [words.length, closestLength(words.length, others), ...matcher.matches(others)];
      for (let order = 1; order <= MAX_ORDER; order++) row.push(ngramCount(words.length, order));
      return row;
    },
    corpusScore: (sums) => score(sums, false),
    sentenceScore: (statistics) => score(statistics, true),
  };
}
