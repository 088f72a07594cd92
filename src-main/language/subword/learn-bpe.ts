import { Bpe } from './bpe';
import { FIRST_CHARACTER, mergePair, pairKey, type BpeVocabulary } from './vocabulary';
import { splitWords } from './words';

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
}

/** Counts of neighbouring symbols, kept up to date as words change. */
class PairCounts {
  private readonly pairs = new Map<number, Pair>();
  /** Every pair that has reached `threshold`: the few among which the commonest must be. */
  private readonly contenders = new Set<Pair>();
  private threshold = Infinity;

  /** Counts a word in (1) or out (-1). It is listed under the pairs with a symbol from `newest` up. */
  count(word: Word, sign: 1 | -1, newest: number): void {
    const { symbols } = word;
    for (let index = 1; index < symbols.length; index++) {
      const left = symbols[index - 1];
      const right = symbols[index];
      if (left < FIRST_CHARACTER || right < FIRST_CHARACTER) continue;
      let pair = this.pairs.get(pairKey(left, right));
      if (!pair)
        this.pairs.set(pairKey(left, right), (pair = { left, right, count: 0, words: [] }));
      pair.count += sign * word.count;
      if (left < newest && right < newest) continue;
      if (pair.words.at(-1) !== word) pair.words.push(word);
      if (pair.count >= this.threshold) this.contenders.add(pair);
    }
  }

  commonest(): Pair | undefined {
    let best: Pair | undefined;
    for (const pair of this.contenders) {
      if (pair.count < this.threshold) this.contenders.delete(pair);
      else if (!best || pair.count > best.count) best = pair;
    }
    if (best || this.threshold === FEWEST_OCCURRENCES) return best;
    let highest = 0;
    for (const { count } of this.pairs.values()) highest = Math.max(highest, count);
    this.threshold = Math.max(FEWEST_OCCURRENCES, Math.floor(highest * 0.7));
    for (const pair of this.pairs.values())
      if (pair.count >= this.threshold) this.contenders.add(pair);
    return this.commonest();
  }
}

function increase<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

/** Learns a vocabulary of at most `size` ids. The rarest characters fall back to bytes if need be. */
export function learnBpe(texts: Iterable<string>, size: number): BpeVocabulary {
  const wordCounts = new Map<string, number>();
  for (const text of texts) for (const word of splitWords(text)) increase(wordCounts, word, 1);

  const characterCounts = new Map<string, number>();
  for (const [word, count] of wordCounts)
    for (const character of word) increase(characterCounts, character, count);
  const characters = [...characterCounts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, Math.ceil((size - FIRST_CHARACTER) * 0.8))
    .map(([character]) => character);

  const vocabulary: BpeVocabulary = { type: 'bpe', characters, merges: [] };
  const alphabet = new Bpe(vocabulary);
  const pairs = new PairCounts();
  for (const [word, count] of wordCounts)
    pairs.count({ symbols: alphabet.encodeWord(word), count }, 1, 0);

  for (let merged = alphabet.size; merged < size; merged++) {
    const pair = pairs.commonest();
    if (!pair) break;
    vocabulary.merges.push([pair.left, pair.right]);
    for (const word of pair.words.splice(0)) {
      pairs.count(word, -1, Infinity);
      mergePair(word.symbols, pair.left, pair.right, merged);
      pairs.count(word, 1, merged);
    }
  }
  return vocabulary;
}
