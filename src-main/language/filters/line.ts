import { toStems, type Stems } from '../lexicon/index';
import { PROTECTED } from '../normalise/index';

/** One side of a pair, taken apart once for all the rules. */
export interface Line {
  text: string;
  /** The text without its markup. */
  prose: string;
  /** Links, addresses, tags, entities and placeholders. */
  markup: string[];
  /** A hash of each word of the prose. */
  words: Stems;
}

export interface LinePair {
  source: Line;
  target: Line;
}

const MAY_HOLD_MARKUP = /[%<&{$@]|:\/\/|www\./;
const WHOLE_WORD = 99;

export function toLine(text: string): Line {
  const markup: string[] = [];
  const prose = MAY_HOLD_MARKUP.test(text)
    ? text.replace(PROTECTED, (span) => {
        markup.push(span);
        return ' ';
      })
    : text;
  return { text, prose, markup, words: toStems(prose, WHOLE_WORD) };
}

export function hashWord(word: string): number {
  return toStems(word, WHOLE_WORD)[0];
}

export function toLinePair(pair: { source: string; target: string }): LinePair {
  return { source: toLine(pair.source), target: toLine(pair.target) };
}
