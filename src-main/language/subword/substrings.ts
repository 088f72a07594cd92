import { PairIndex } from '../pair-index';
import type { Tokenizer } from './tokenizer';
import { FIRST_PIECE } from './vocabulary';
import type { CountedText } from './words';

/** In characters, as in SentencePiece. */
const LONGEST_PIECE = 16;
export const NONE = -1;

/**
 * The distinct words of a text, and a trie of the substrings that recur in them. The nodes below
 * `alphabet.size` are its ids, of which only the characters occur.
 */
export interface Substrings {
  /** The words' character ids, one word after another, each followed by NONE. */
  characters: Int32Array;
  /** `spaced`: a space follows the word wherever it occurs. */
  words: { start: number; end: number; count: number; spaced: boolean }[];
  /** For each place in `characters`, the node of the longest substring that begins there. */
  deepest: Int32Array;
  /** By node, each after its parent. */
  parents: number[];
  lengths: number[];
  counts: number[];
  /** One place where the substring begins. */
  places: number[];
}

function spellWords(
  alphabet: Tokenizer,
  { words: counts, unspaced }: CountedText,
): Pick<Substrings, 'characters' | 'words'> {
  const characters: number[] = [];
  const words: Substrings['words'] = [];
  let start = 0;
  const endWord = (count: number, spaced = false): void => {
    if (characters.length === start) return;
    words.push({ start, end: characters.length, count, spaced });
    start = characters.push(NONE);
  };
  for (const [word, count] of counts) {
    // No piece reaches across a character that is spelled in bytes.
    for (const id of alphabet.spell(word)) {
      if (id < FIRST_PIECE) endWord(count);
      else characters.push(id);
    }
    endWord(count, !unspaced.has(word));
  }
  return { characters: Int32Array.from(characters), words };
}

/** Grows the trie a character at a time, following only the substrings that were seen twice. */
export function findSubstrings(alphabet: Tokenizer, text: CountedText): Substrings {
  const { characters, words } = spellWords(alphabet, text);
  const filled = (value: number): number[] => Array.from({ length: alphabet.size }, () => value);
  const [parents, lengths, counts, places] = [filled(NONE), filled(1), filled(0), filled(0)];
  const deepest = characters.slice();
  const weights = new Float64Array(characters.length);
  const growing = new Int32Array(characters.length);
  let total = 0;
  for (const { start, end, count } of words) {
    for (let place = start; place < end; place++) {
      counts[characters[place]] += weights[place] = count;
      places[characters[place]] = place;
      if (place + 1 < end) growing[total++] = place;
    }
  }

  const children = new Int32Array(total);
  const childCounts = new Float64Array(total);
  const childNodes = new Int32Array(total);
  for (let length = 2; length <= LONGEST_PIECE && total > 0; length++) {
    const level = new PairIndex();
    childCounts.fill(0, 0, total);
    childNodes.fill(NONE, 0, total);
    for (let index = 0; index < total; index++) {
      const place = growing[index];
      children[index] = level.add(deepest[place], characters[place + length - 1]);
      childCounts[children[index]] += weights[place];
    }
    let kept = 0;
    for (let index = 0; index < total; index++) {
      const place = growing[index];
      const child = children[index];
      if (childCounts[child] < 2) continue;
      if (childNodes[child] === NONE) {
        childNodes[child] = parents.push(deepest[place]) - 1;
        lengths.push(length);
        counts.push(childCounts[child]);
        places.push(place);
      }
      deepest[place] = childNodes[child];
      if (characters[place + length] !== NONE) growing[kept++] = place;
    }
    total = kept;
  }
  return { characters, words, deepest, parents, lengths, counts, places };
}
