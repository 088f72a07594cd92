import type { Sentence } from './types';
import { plainMark, type Tokens, type Vocabulary } from './vocabulary';

export type Ending = 'stop' | 'question' | 'exclamation' | 'colon' | 'semicolon' | 'open';

/** What the aligner keeps of a sentence. */
export interface Unit {
  words: Tokens;
  /** The words of its machine translation; its own if it has none. */
  translation: Tokens;
  /** Characters other than white space; 0 for a blank line. */
  length: number;
  ending: Ending;
  startsInLowerCase: boolean;
  /** It leaves a bracket open, or closes one that it did not open. */
  opensBracket: boolean;
  closesBracket: boolean;
  /** Its full stop follows a word short enough to be an abbreviation. */
  endsInInitials: boolean;
  /** It has hardly a word: a page number, a rule, or noise from a scan. */
  isDebris: boolean;
  paragraph: number | undefined;
  time: Sentence['time'];
  vector: Sentence['vector'];
  /** Names the lexicon that was learned without this sentence. */
  fold: number;
}

/** Sentences of both sides, in order. */
export interface Bitext {
  source: Unit[];
  target: Unit[];
}

const ENDINGS: Record<string, Ending> = {
  '.': 'stop',
  '?': 'question',
  '!': 'exclamation',
  ':': 'colon',
  ';': 'semicolon',
};
const LAST_SIGN = /([^\s\p{Pe}\p{Pi}\p{Pf}\p{Cf}"'])[\s\p{Pe}\p{Pi}\p{Pf}\p{Cf}"']*$/u;

export function asSentence(sentence: string | Sentence): Sentence {
  return typeof sentence === 'string' ? { text: sentence } : sentence;
}

export function lengthOf(text: string): number {
  return text.replace(/[\s\p{Cf}]+/gu, '').length;
}

function endingOf(text: string): Ending {
  const sign = LAST_SIGN.exec(text.trimEnd().slice(-8))?.[1] ?? '';
  return ENDINGS[plainMark(sign) ?? ''] ?? 'open';
}

export function toUnit(sentence: Sentence, vocabulary: Vocabulary): Unit {
  const { text, translation, paragraph, time, vector } = sentence;
  const words = vocabulary.tokenise(text);
  return {
    words,
    translation: translation ? vocabulary.tokenise(translation) : words,
    length: lengthOf(text),
    ending: endingOf(text),
    startsInLowerCase: /^\s*\p{Ll}/u.test(text),
    opensBracket: text.lastIndexOf('(') > text.lastIndexOf(')'),
    closesBracket: /^[^()]{5,}\)/.test(text),
    endsInInitials: /(?<![\p{L}\p{M}\p{N}])\p{Lu}\p{L}{0,2} ?\.\s*$/u.test(text.slice(-12)),
    isDebris: !/[\p{L}\p{M}]{3}|\p{Lo}/u.test(text),
    paragraph,
    time,
    vector,
    fold: 0,
  };
}

export function totalLength(units: Unit[]): number {
  return units.reduce((sum, unit) => sum + unit.length, 0);
}

export function withoutBlanks({ source, target }: Bitext): Bitext {
  const hasText = (unit: Unit): boolean => unit.length > 0;
  return { source: source.filter(hasText), target: target.filter(hasText) };
}
