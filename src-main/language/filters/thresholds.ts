import { ruleName, type RuleName, type Thresholds } from '#main/contract/cleaning';
import type { LinePair } from './line';
import { median } from '../statistics';
import { copyScore, lengthScore, numbersScore } from './surface';

/** The learned rules score on a scale that is already fitted to the corpus. */
export const DEFAULT_THRESHOLDS: Record<RuleName, number> = {
  empty: 50,
  encoding: 50,
  markup: 25,
  copy: 20,
  script: 34,
  language: 30,
  length: 75,
  duplicate: 50,
  'near-duplicate': 25,
  slipped: 50,
  ratio: 40,
  placeholders: 50,
  numbers: 25,
  adequacy: 50,
  model: 0,
};

/** If this share of the pairs with numbers disagree, the sides use other calendars or units. */
const USUAL_CLASHES = 0.15;

/** Eases the fixed rules for paragraphs, converted numbers, and languages that share many words. */
export function fitThresholds(sample: LinePair[]): Record<RuleName, number> {
  const defaults = DEFAULT_THRESHOLDS;
  const pairs = sample.slice(0, 2000);
  if (pairs.length === 0) return { ...defaults };
  const length = median(pairs.map(({ source }) => lengthScore(source)));
  const numbered = pairs.filter(({ source }) => /\p{Nd}/u.test(source.prose));
  const clashing = numbered.filter((pair) => numbersScore(pair) < defaults.numbers);
  return {
    ...defaults,
    numbers: clashing.length > 2 + USUAL_CLASHES * numbered.length ? 0 : defaults.numbers,
    length: Math.max(1, Math.min(defaults.length, 100 - 5 * (100 - length))),
    copy: Math.min(defaults.copy, Math.ceil(median(pairs.map(copyScore)) / 5)),
  };
}

export type Scores = Partial<Record<RuleName, Uint8Array>>;

/** For each pair, the place in `ruleName` of the first rule that it fails, plus one; or 0. */
export function decide(size: number, scores: Scores, thresholds: Thresholds): Uint8Array {
  const verdicts = new Uint8Array(size);
  ruleName.options.forEach((rule, index) => {
    const column = scores[rule];
    const threshold = thresholds[rule];
    if (!column || !threshold) return;
    for (let position = 0; position < size; position++) {
      if (column[position] < threshold && verdicts[position] === 0) verdicts[position] = index + 1;
    }
  });
  return verdicts;
}
