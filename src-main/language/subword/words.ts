import { PairIndex } from '../pair-index';

/**
 * A run of letters, one digit, or a run of anything else, each with the space before it. Marks and
 * joiners count as letters. Subwords stay inside these, whose length is capped to keep them cheap.
 */
export const WORD =
  / ?(?:[\p{L}\p{M}\u200c\u200d]{1,64}|\p{N}|[^ \p{L}\p{M}\p{N}\u200c\u200d]{1,16})| /gu;

/** NLTK's `\w+|[^\w\s]+` with Unicode's `\w`, and the white space that NLTK drops. */
export const WORD_OR_PUNCTUATION =
  / ?(?:[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\u200c\u200d]+|[^\s\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\u200c\u200d]+)|\s/gu;

const SPACE = 0x20;

export type WordCounts = Map<string, number>;

/**
 * The words join to the text with one space before it, so a first word looks like any other. No
 * word spans a space, so callers may cut there first and treat each distinct part once.
 */
export function splitWords(text: string, pattern: RegExp): string[] {
  return ` ${text}`.match(pattern) ?? [];
}

interface Part {
  text: string;
  count: number;
  endsText: boolean;
}

/** Counts what stands between spaces. A 64-bit hash finds a part without making a string of it. */
function countParts(texts: Iterable<string>): Part[] {
  const index = new PairIndex();
  const parts: Part[] = [];
  for (const text of texts) {
    for (let start = 0, end = 0; text && start <= text.length; start = ++end) {
      let first = 1;
      let second = 1;
      for (let unit; end < text.length && (unit = text.charCodeAt(end)) !== SPACE; end++) {
        first = Math.imul(first ^ unit, 0x01000193);
        second = Math.imul(second + unit, 0x85ebca6b) ^ (second >>> 13);
      }
      const number = index.add(first, second);
      if (number === parts.length)
        parts.push({ text: text.slice(start, end), count: 0, endsText: false });
      parts[number].count++;
      if (end === text.length) parts[number].endsText = true;
    }
  }
  return parts;
}

export interface CountedText {
  words: WordCounts;
  /** The words that somewhere end a text, or run into another word without a space. */
  unspaced: Set<string>;
}

export function countWords(texts: Iterable<string>, pattern: RegExp): CountedText {
  const words: WordCounts = new Map();
  const unspaced = new Set<string>();
  for (const { text, count, endsText } of countParts(texts)) {
    splitWords(text, pattern).forEach((word, index, all) => {
      words.set(word, (words.get(word) ?? 0) + count);
      if (endsText || index < all.length - 1) unspaced.add(word);
    });
  }
  return { words, unspaced };
}

export function countCharacters(words: WordCounts): WordCounts {
  const index = new PairIndex();
  const counts: [character: string, count: number][] = [];
  words.forEach((count, word) => {
    for (let at = 0; at < word.length; at++) {
      const point = word.codePointAt(at) as number;
      if (point > 0xffff) at++;
      (counts[index.add(point)] ??= [String.fromCodePoint(point), 0])[1] += count;
    }
  });
  return new Map(counts);
}

export function commonestFirst(counts: WordCounts): string[] {
  return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}
