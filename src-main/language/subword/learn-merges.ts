import { PairIndex } from '../pair-index';
import type { Tokenizer } from './tokenizer';
import { FIRST_PIECE, type Merge } from './vocabulary';
import type { WordCounts } from './words';

/** A subword seen less often than this is not worth an embedding. */
const FEWEST_OCCURRENCES = 3;

interface Word {
  symbols: number[];
  count: number;
}

interface Pair {
  left: number;
  right: number;
  count: number;
  /** Every word that holds the pair, and some that no longer do. */
  words: Word[];
  contends: boolean;
}

/** Counts of neighbouring symbols, kept up to date as words change. */
class PairCounts {
  private readonly index = new PairIndex();
  private readonly pairs: Pair[] = [];
  /** Every pair that has reached `threshold`: the few among which the commonest must be. */
  private contenders: Pair[] = [];
  private threshold = Infinity;

  add(left: number, right: number, word: Word): void {
    if (left < FIRST_PIECE || right < FIRST_PIECE) return;
    const number = this.index.add(left, right);
    const pair = (this.pairs[number] ??= { left, right, count: 0, words: [word], contends: false });
    pair.count += word.count;
    if (pair.words[pair.words.length - 1] !== word) pair.words.push(word);
    this.enter(pair);
  }

  /** Replaces the pair by `merged` in every word, from the left. */
  merge(pair: Pair, merged: number): void {
    const { left, right } = pair;
    for (const word of pair.words) {
      const { symbols } = word;
      let length = 0;
      for (let index = 0; index < symbols.length; index++) {
        if (
          symbols[index] !== left ||
          index + 1 === symbols.length ||
          symbols[index + 1] !== right
        ) {
          symbols[length++] = symbols[index];
          continue;
        }
        if (length > 0) {
          this.remove(symbols[length - 1], left, word);
          this.add(symbols[length - 1], merged, word);
        }
        if (++index + 1 < symbols.length) {
          this.remove(right, symbols[index + 1], word);
          this.add(merged, symbols[index + 1], word);
        }
        symbols[length++] = merged;
      }
      while (symbols.length > length) symbols.pop();
    }
    pair.count = 0;
    pair.words = [];
  }

  commonest(): Pair | undefined {
    const { contenders } = this;
    let best: Pair | undefined;
    let kept = 0;
    for (const pair of contenders) {
      pair.contends = pair.count >= this.threshold;
      if (!pair.contends) continue;
      contenders[kept++] = pair;
      if (!best || pair.count > best.count) best = pair;
    }
    contenders.length = kept;
    if (best || this.threshold === FEWEST_OCCURRENCES) return best;
    const highest = this.pairs.reduce((most, { count }) => Math.max(most, count), 0);
    this.threshold = Math.max(FEWEST_OCCURRENCES, Math.ceil(highest * 0.8));
    for (const pair of this.pairs) this.enter(pair);
    return this.commonest();
  }

  private remove(left: number, right: number, word: Word): void {
    const number = this.index.find(left, right);
    if (number >= 0) this.pairs[number].count -= word.count;
  }

  private enter(pair: Pair): void {
    if (pair.contends || pair.count < this.threshold) return;
    pair.contends = true;
    this.contenders.push(pair);
  }
}

/** Merges the commonest pair, up to `most` times, starting from how `base` cuts the words. */
export function learnMerges(base: Tokenizer, words: WordCounts, most: number): Merge[] {
  const pairs = new PairCounts();
  for (const [text, count] of words) {
    const word = { symbols: base.encodeWord(text), count };
    for (let index = 1; index < word.symbols.length; index++)
      pairs.add(word.symbols[index - 1], word.symbols[index], word);
  }
  const merges: Merge[] = [];
  while (merges.length < most) {
    const pair = pairs.commonest();
    if (!pair) break;
    pairs.merge(pair, base.size + merges.length);
    merges.push([pair.left, pair.right]);
  }
  return merges;
}
