/**
 * A run of letters, one digit, or a run of anything else, each with the space before it. Marks and
 * joiners count as letters. Subwords stay inside these, whose length is capped to keep them cheap.
 */
export const WORD =
  / ?(?:[\p{L}\p{M}\u200c\u200d]{1,64}|\p{N}|[^ \p{L}\p{M}\p{N}\u200c\u200d]{1,16})| /gu;

/** NLTK's `\w+|[^\w\s]+` with Unicode's `\w`, and the white space that NLTK drops. */
export const WORD_OR_PUNCTUATION =
  / ?(?:[\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\u200c\u200d]+|[^\s\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\u200c\u200d]+)|\s/gu;

export type WordCounts = Map<string, number>;

/**
 * The words join to the text with one space before it, so a first word looks like any other. No
 * word spans a space, so callers may cut there first and treat each distinct part once.
 */
export function splitWords(text: string, pattern: RegExp): string[] {
  return ` ${text}`.match(pattern) ?? [];
}

export function increase<Key>(counts: Map<Key, number>, key: Key, amount: number): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function countWords(texts: Iterable<string>, pattern: RegExp): WordCounts {
  const parts = new Map<string, { count: number }>();
  for (const text of texts) {
    if (!text) continue;
    for (const part of text.split(' ')) {
      const seen = parts.get(part);
      if (seen) seen.count++;
      else parts.set(part, { count: 1 });
    }
  }
  const words: WordCounts = new Map();
  for (const [part, { count }] of parts)
    for (const word of splitWords(part, pattern)) increase(words, word, count);
  return words;
}

export function commonestFirst(counts: WordCounts): string[] {
  return [...counts].sort((a, b) => b[1] - a[1]).map(([text]) => text);
}
