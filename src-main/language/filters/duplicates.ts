import { BEST_SCORE } from '#main/contract/cleaning';
import type { TextPair } from '#main/contract/corpus';
import { foldHash } from '../fold';
import { hashText } from '../hash';
import { PairIndex } from '../pair-index';

const NUMBERS = /\p{Nd}+/gu;

/** Remembers pairs by the 53-bit hashes of their sides, mixed down to 64 bits. */
export class HashIndex {
  private readonly index = new PairIndex();

  /** Adds the pair, and says whether it is new. */
  add(source: number, target: number): boolean {
    const { size } = this.index;
    return this.index.add(mix(source, target), mix(target, source)) === size;
  }
}

function mix(low: number, high: number): number {
  return low ^ Math.imul(high / 2 ** 21, 0x9e3779b1);
}

export function duplicateScorer(): (pair: TextPair) => number {
  const seen = new HashIndex();
  return ({ source, target }) => (seen.add(hashText(source), hashText(target)) ? BEST_SCORE : 0);
}

/**
 * Scores a pair by its likeness to any before it: 10 if only case, spacing or punctuation differ,
 * 40 if numbers do too, and 70 if one side is the same.
 */
export function nearDuplicateScorer(): (pair: TextPair) => number {
  const pairs = new HashIndex();
  const patterns = new HashIndex();
  const sources = new HashIndex();
  const targets = new HashIndex();
  return (pair) => {
    const source = foldHash(pair.source);
    const target = foldHash(pair.target);
    if (!pairs.add(source, target)) return 10;
    const newSource = sources.add(source, source);
    const newTarget = target === 0 || targets.add(target, target);
    const pattern = pair.source.replace(NUMBERS, '0');
    const repeatsPattern =
      /\d/.test(pattern) &&
      !patterns.add(foldHash(pattern), foldHash(pair.target.replace(NUMBERS, '0')));
    if (repeatsPattern) return 40;
    return newSource && newTarget ? BEST_SCORE : 70;
  };
}
