import { foldCodePoint, foldWords } from './fold';

/** Shorter beginnings would match a large part of the vocabulary. */
const SHORTEST_PREFIX = 3;

/** Folded words that must stand in a row. With `prefix`, the last may be unfinished. */
export interface Phrase {
  words: string[];
  prefix: boolean;
}

/** From `start` up to `end`, in UTF-16 code units. */
export type Span = [start: number, end: number];

/**
 * What a search asks for: every phrase, in any order. Words in quotation marks, or joined by
 * punctuation, are one phrase. An unquoted last word may be unfinished. Nothing else is syntax.
 */
export function parseQuery(query: string): Phrase[] {
  const parts = [...query.matchAll(/["“„«]([^"“”»]*)["“”»]|[^\s"“„«]+/g)]
    .map(([whole, quoted]) => ({ folded: foldWords(whole), quoted: quoted !== undefined }))
    .filter(({ folded }) => folded !== '');
  return parts.map(({ folded, quoted }, index) => ({
    words: folded.split(' '),
    prefix: !quoted && index === parts.length - 1 && folded.length >= SHORTEST_PREFIX,
  }));
}

/** The words of `foldWords(text)`, each with its place in the text. */
export function locateWords(text: string): { word: string; span: Span }[] {
  const words: { word: string; span: Span }[] = [];
  let open: (typeof words)[number] | undefined;
  let start = 0;
  for (const character of text) {
    const end = start + character.length;
    const folded = foldCodePoint(character.codePointAt(0) ?? 0);
    if (open && folded === '') open.span[1] = end;
    for (const letter of folded) {
      if (letter === ' ') {
        open = undefined;
        continue;
      }
      if (!open) words.push((open = { word: '', span: [start, end] }));
      open.word += letter;
      open.span[1] = end;
    }
    start = end;
  }
  return words;
}

/**
 * Where phrases match, in order and without overlap. Whole words are marked even when only their
 * beginning matches, since a mark inside a word would break a conjunct or Arabic joining.
 */
export function findMatches(text: string, phrases: Phrase[]): Span[] {
  if (phrases.length === 0) return [];
  const located = locateWords(text);
  const spans: Span[] = [];
  located.forEach(({ span: [start] }, first) => {
    for (const { words, prefix } of phrases) {
      const matches = words.every((word, index) => {
        const found = located.at(first + index)?.word;
        return prefix && index === words.length - 1 ? found?.startsWith(word) : found === word;
      });
      if (!matches) continue;
      const end = located[first + words.length - 1].span[1];
      const previous = spans.at(-1);
      if (previous && previous[1] >= start) previous[1] = Math.max(previous[1], end);
      else spans.push([start, end]);
    }
  });
  return spans;
}
