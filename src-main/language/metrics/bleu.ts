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
  return references
    .map((reference) => reference.length)
    .sort((a, b) => Math.abs(a - length) - Math.abs(b - length) || a - b)[0];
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
      const matches = matcher.matches(others);
      const totals = matches.map((_, index) => ngramCount(words.length, index + 1));
      return [words.length, closestLength(words.length, others), ...matches, ...totals];
    },
    corpusScore: (sums) => score(sums, false),
    sentenceScore: (statistics) => score(statistics, true),
  };
}
