import type { Paragraph } from './document';

const WORD = /[\p{L}\p{M}]+(?:[-‐][\p{L}\p{M}]+)*/gu;
const BROKEN = /(?<![\p{L}\p{M}])([-‐]?)([\p{L}\p{M}]+)[-‐]$/u;
const COMPOUND_START = /^(?:self|non|well|half|cross|anti|ill|quasi|(?:twen|thir|for|fif)ty)$/;
/** "pre- and post-war" */
const CONJUNCTION = /^(?:and|or|und|oder|bzw|ja|tai) /;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Tibetan}、。，]/u;

/** Gives the end of a line as it must stand before the start of the next. */
export type LineJoiner = (line: string, next: string) => string;

/** A hyphen at a line's end stays or goes according to how the rest of the document spells. */
export function createLineJoiner(paragraphs: Paragraph[]): LineJoiner {
  let vocabulary: Set<string> | undefined;
  const isKnown = (word: string): boolean => {
    if (!vocabulary) {
      vocabulary = new Set();
      for (const pieces of paragraphs) {
        // The halves of broken words are no evidence.
        const text = pieces.map((piece) => piece.text.toLowerCase()).join('\n');
        for (const { 0: found, index } of text.matchAll(WORD)) {
          const isHalf =
            text.startsWith('-\n', index + found.length) || text.endsWith('-\n', index);
          if (!isHalf) vocabulary.add(found);
        }
      }
    }
    return vocabulary.has(word);
  };

  const isSpelledWithHyphen = (left: string, right: string): boolean => {
    if (isKnown(`${left}-${right}`)) return true;
    if (isKnown(left + right)) return false;
    if (COMPOUND_START.test(left)) return true;
    // Scripts without case are seldom hyphenated by the typesetter.
    if (right === right.toUpperCase()) return true;
    return left.length > 3 && right.length > 3 && isKnown(left) && isKnown(right);
  };

  return (line, next) => {
    if (line.endsWith('\u00ad')) return line.slice(0, -1);
    const end = line.slice(-60);
    if (UNSPACED.test(end.slice(-1)) && UNSPACED.test(next.charAt(0))) return line;
    if (!/\S[-‐–—/]$/.test(end) || CONJUNCTION.test(next)) return `${line} `;
    const [, earlierHyphen, left] = BROKEN.exec(end) ?? [];
    const right = /^[\p{L}\p{M}]+/u.exec(next)?.[0];
    if (!left || !right) return line;
    const [first, second] = [left.toLowerCase(), right.toLowerCase()];
    const isName = right !== second && left !== left.toUpperCase();
    const isCompound = isName || (earlierHyphen !== '' && !isKnown(first + second));
    return isCompound || isSpelledWithHyphen(first, second) ? line : line.slice(0, -1);
  };
}
