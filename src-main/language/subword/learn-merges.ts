import { PairIndex } from '../pair-index';
import type { Tokenizer } from './tokenizer';
import { END, FIRST_PIECE, type Merge } from './vocabulary';
import type { WordCounts } from './words';

/** A subword seen less often than this is not worth an embedding. */
const FEWEST_OCCURRENCES = 3;
const NONE = -1;

/**
 * The distinct words as one linked list of symbols, and the places of each pair of neighbours. A
 * merge touches only those places.
 */
class Pairs {
  private readonly index = new PairIndex();
  /** By place: the neighbours, and the number of the pair that begins there. */
  private readonly before: Int32Array;
  private readonly after: Int32Array;
  private readonly pairAt: Int32Array;
  /** By pair: how often it occurs, and the ends of its list of entries. */
  readonly counts: Int32Array;
  private readonly firstEntry: Int32Array;
  private readonly lastEntry: Int32Array;
  /** By entry, counted from 1: a place where the pair is or was, and the next entry. */
  private readonly places: Int32Array;
  private readonly nextEntry: Int32Array;
  private entries = 0;

  /** `symbols` has END around each word, and `weights` the word's count at each place. */
  constructor(
    private readonly symbols: Int32Array,
    private readonly weights: Int32Array,
  ) {
    this.before = symbols.map((_, place) => place - 1);
    this.after = symbols.map((_, place) => place + 1);
    this.pairAt = new Int32Array(symbols.length).fill(NONE);
    // Joining two symbols takes one away, and makes two pairs.
    [this.counts, this.firstEntry, this.lastEntry, this.places, this.nextEntry] = Array.from(
      { length: 5 },
      () => new Int32Array(3 * symbols.length),
    );
    for (let place = 0; place + 1 < symbols.length; place++) this.enter(place);
  }

  get size(): number {
    return this.index.size;
  }

  /** Replaces a pair that occurs by `merged`, from the left, and gives its two symbols. */
  merge(pair: number, merged: number): Merge {
    const { symbols, before, after } = this;
    const parts: Merge = [END, END];
    for (let entry = this.firstEntry[pair]; entry !== 0; entry = this.nextEntry[entry]) {
      const place = this.places[entry];
      if (this.pairAt[place] !== pair) continue;
      const second = after[place];
      parts[0] = symbols[place];
      parts[1] = symbols[second];
      this.leave(before[place]);
      this.leave(place);
      this.leave(second);
      symbols[place] = merged;
      after[place] = after[second];
      before[after[place]] = place;
      this.enter(before[place]);
      this.enter(place);
    }
    return parts;
  }

  private enter(place: number): void {
    const left = this.symbols[place];
    const right = this.symbols[this.after[place]];
    if (left < FIRST_PIECE || right < FIRST_PIECE) return;
    const pair = (this.pairAt[place] = this.index.add(left, right));
    const entry = ++this.entries;
    this.counts[pair] += this.weights[place];
    this.places[entry] = place;
    if (this.firstEntry[pair] === 0) this.firstEntry[pair] = entry;
    else this.nextEntry[this.lastEntry[pair]] = entry;
    this.lastEntry[pair] = entry;
  }

  private leave(place: number): void {
    if (this.pairAt[place] !== NONE) this.counts[this.pairAt[place]] -= this.weights[place];
    this.pairAt[place] = NONE;
  }
}

/**
 * Gives the commonest pair each time it is asked. Counts only fall, and a new pair is no commoner
 * than the one that made it, so pairs wait in a bucket for their count and the top only sinks.
 */
function* commonestPairs(pairs: Pairs): Generator<number> {
  const { counts } = pairs;
  let top = counts.subarray(0, pairs.size).reduce((most, count) => Math.max(most, count), 0);
  const buckets = new Int32Array(top + 1).fill(NONE);
  const below = new Int32Array(counts.length);
  const file = (pair: number): void => {
    below[pair] = buckets[counts[pair]];
    buckets[counts[pair]] = pair;
  };
  let filed = 0;
  while (top >= FEWEST_OCCURRENCES) {
    while (filed < pairs.size) file(filed++);
    const pair = buckets[top];
    if (pair === NONE) {
      top--;
      continue;
    }
    buckets[top] = below[pair];
    if (counts[pair] === top) yield pair;
    else file(pair);
  }
}

/** Merges the commonest pair, up to `most` times, starting from how `base` cuts the words. */
export function learnMerges(base: Tokenizer, words: WordCounts, most: number): Merge[] {
  const symbols = [END];
  const weights = [0];
  words.forEach((count, word) => {
    symbols.push(...(base.hasLongPieces ? base.encodeWord(word) : base.spell(word)), END);
    while (weights.length < symbols.length) weights.push(count);
  });
  const pairs = new Pairs(new Int32Array(symbols), new Int32Array(weights));
  const merges: Merge[] = [];
  for (const pair of commonestPairs(pairs)) {
    if (merges.length >= most) break;
    merges.push(pairs.merge(pair, base.size + merges.length));
  }
  return merges;
}
