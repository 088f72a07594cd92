/** The rules that need nothing but the pair. */
import { BEST_SCORE, WORDS_PER_POINT } from '#main/contract/cleaning';
import { compareNumbers } from '../numbers';
import type { Line, LinePair } from './line';
import { overlap, toScore } from './scale';

/** Bytes 80 to BF of UTF-8, as Windows-1252 shows them. */
const TRAIL = '[\u0080-\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
const GARBLED = new RegExp(
  [
    // Lost characters, and controls other than tabs and line breaks.
    '[\ufffd\0-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]',
    // UTF-8 read as Windows-1252. A capital that ends a word before a quotation mark is not that.
    `(?<![A-Z])[ÂÃ]${TRAIL}`,
    `[a-z][ÄÅ]${TRAIL}`,
    `(?:[Î-Ñ×-Û]${TRAIL}){2}`,
    `à[¤-º]${TRAIL}|â[€‚„]${TRAIL}|á[º»]${TRAIL}`,
    `(?:[á-í]${TRAIL}{2}){2}`,
    // Words that were saved in an encoding without their letters.
    String.raw`\?\?\? \?\?`,
  ].join('|'),
  'g',
);
const MAY_BE_GARBLED = /[^\t -~\u0100-\ufffc]|\?\?/;

/** A line without spaces is measured as if it had a word for each so many characters. */
const CHARACTERS_PER_WORD = 15;

export function emptyScore({ words, markup }: Line): number {
  return words.length + markup.length > 0 ? BEST_SCORE : 0;
}

export function encodingScore({ text }: Line): number {
  const faults = MAY_BE_GARBLED.test(text) && text.match(GARBLED)?.length;
  return faults ? toScore(50 - 10 * faults) : BEST_SCORE;
}

export function markupScore({ text, markup, words }: Line): number {
  if (markup.length === 0) return BEST_SCORE;
  if (words.length === 0) return 0;
  return toScore(100 - (100 * markup.join('').length) / text.length);
}

export function lengthScore({ text, words }: Line): number {
  const length = Math.max(words.length, text.length / CHARACTERS_PER_WORD);
  return toScore(100 - length / WORDS_PER_POINT);
}

export function copyScore({ source, target }: LinePair): number {
  return toScore(100 - 100 * overlap(source.words, target.words));
}

/** What must stand on both sides: `%2$s` counts as `%s`, and a tag as its name. */
function placeholdersOf({ markup }: Line): string[] {
  return markup.flatMap((span) => {
    if (span[0] === '<') return span.split(/[\s>]/, 1)[0].toLowerCase();
    if (span[0] === '{') return span;
    if (span[0] === '$') return span.replace(/\$$/, '');
    if (span[0] !== '%' || span === '%%') return [];
    return `%${/^%(?:\(\w+\))?[^A-Za-z]*([A-Za-z])/.exec(span)?.[1] ?? span.slice(1)}`;
  });
}

export function placeholdersScore({ source, target }: LinePair): number {
  if (source.markup.length + target.markup.length === 0) return BEST_SCORE;
  return toScore(100 * overlap(placeholdersOf(source), placeholdersOf(target)));
}

/** A number on one side only may be spelled out on the other, so it costs less than a clash. */
export function numbersScore({ source, target }: LinePair): number {
  const { shared, onlySource, onlyTarget } = compareNumbers(source.prose, target.prose);
  const clashes = Math.min(onlySource.length, onlyTarget.length);
  const alone = Math.abs(onlySource.length - onlyTarget.length);
  const agreeing = shared.length + 0.5;
  return toScore((100 * agreeing) / (agreeing + 2 * clashes + 0.15 * alone));
}
