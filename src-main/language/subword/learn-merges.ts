import { PairIndex } from '../pair-index';
import type { Tokenizer } from './tokenizer';
import { END, FIRST_PIECE, type Merge } from './vocabulary';
import type { WordCounts } from './words';

/** A subword seen less often than this is not worth an embedding. */
const FEWEST_OCCURRENCES = 3;
const NONE = -1;

/** The fields of a place in the text. Side by side, they cost one cache miss instead of five. */
const SYMBOL = 0;
/** How often its word occurs. */
const WEIGHT = 1;
const BEFORE = 2;
const AFTER = 3;
/** The number of the pair that begins there. */
const PAIR = 4;
const FIELDS = 5;

/**
 * The distinct words as one linked list of symbols, and the places of each pair of neighbours. A
 * merge touches only those places.
 */
class Pairs {
  private readonly index = new PairIndex();
  private readonly text: Int32Array;
  /** By pair: how often it occurs, and its latest entry. */
  readonly counts: Int32Array;
  private readonly latest: Int32Array;
  /** Two integers to an entry: a place where the pair is or was, and the entry before, or 0. */
  private readonly entries: Int32Array;
  private entry = 0;
  private readonly found: Int32Array;

  /** `symbols` has END around each word, and `weights` the word's count at each of them. */
  constructor(symbols: number[], weights: number[]) {
    const text = (this.text = new Int32Array(FIELDS * symbols.length));
    for (let at = 0, place = 0; at < symbols.length; at++, place += FIELDS) {
      text[place + SYMBOL] = symbols[at];
      text[place + WEIGHT] = weights[at];
      text[place + BEFORE] = place - FIELDS;
      text[place + AFTER] = place + FIELDS;
      text[place + PAIR] = NONE;
    }
    // Joining two symbols takes one away, and makes two pairs.
    const most = 3 * symbols.length;
    this.counts = new Int32Array(most);
    this.latest = new Int32Array(most);
    this.entries = new Int32Array(2 * most);
    this.found = new Int32Array(symbols.length);
    for (let place = 0; place + FIELDS < text.length; place += FIELDS) this.enter(place);
  }

  get size(): number {
    return this.index.size;
  }

  /** Replaces a pair that occurs by `merged`, from the left, and gives its two symbols. */
  merge(pair: number, merged: number): Merge {
    const { text, entries, found } = this;
    let count = 0;
    for (let entry = this.latest[pair]; entry !== 0; entry = entries[entry + 1])
      if (text[entries[entry] + PAIR] === pair) found[count++] = entries[entry];
    const parts: Merge = [text[found[0] + SYMBOL], text[text[found[0] + AFTER] + SYMBOL]];
    while (count > 0) {
      const place = found[--count];
      // In a run such as "aaa", the merge before has taken this one's first symbol.
      if (text[place + PAIR] !== pair) continue;
      const second = text[place + AFTER];
      const before = text[place + BEFORE];
      this.leave(before);
      this.leave(place);
      this.leave(second);
      text[place + SYMBOL] = merged;
      text[place + AFTER] = text[second + AFTER];
      text[text[place + AFTER] + BEFORE] = place;
      this.enter(before);
      this.enter(place);
    }
    return parts;
  }

  private enter(place: number): void {
    const { text, entries } = this;
    const left = text[place + SYMBOL];
    const right = text[text[place + AFTER] + SYMBOL];
    if (left < FIRST_PIECE || right < FIRST_PIECE) return;
    const pair = (text[place + PAIR] = this.index.add(left, right));
    this.counts[pair] += text[place + WEIGHT];
    const entry = (this.entry += 2);
    entries[entry] = place;
    entries[entry + 1] = this.latest[pair];
    this.latest[pair] = entry;
  }

  private leave(place: number): void {
    const { text } = this;
    if (text[place + PAIR] !== NONE) this.counts[text[place + PAIR]] -= text[place + WEIGHT];
    text[place + PAIR] = NONE;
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
    for (const id of base.hasLongPieces ? base.encodeWord(word) : base.spell(word))
      symbols.push(id);
    symbols.push(END);
    while (weights.length < symbols.length) weights.push(count);
  });
  const pairs = new Pairs(symbols, weights);
  const merges: Merge[] = [];
  for (const pair of commonestPairs(pairs)) {
    if (merges.length >= most) break;
    merges.push(pairs.merge(pair, base.size + merges.length));
  }
  return merges;
}
