import { PROTECTED } from '#main/language/normalise/index';

/** Text that goes round the model, and where it stood among the words that go through it. */
export interface Carried {
  text: string;
  /** From 0, before the first word, to 1, after the last. */
  position: number;
  /** What it touched: the word before it, the word after it, or the punctuation after it. */
  touches?: 'previous' | 'next' | 'punctuation';
  /** Whether nothing followed it, not even a full stop. */
  last?: boolean;
}

const LINK = /^www\.|:\/\/|^[^<{%]+@/i;
const UNIT = new RegExp(
  `(${PROTECTED.source})|[\\p{L}\\p{M}\\u200c\\u200d]+|\\p{Nd}+|\\s+|.`,
  'gsu',
);
const WORDS = /[^\s\p{L}\p{N}]*[\p{L}\p{N}]\S*/gu;
const PAUSE = /^[.,;:!?।؟،]/;
const CLOSING_PUNCTUATION = /\p{P}{0,8}$/u;

export function wordCount(text: string): number {
  return text.match(WORDS)?.length ?? 0;
}

/** Whether there is anything for a model to translate, beyond numbers, links and placeholders. */
export function hasWords(text: string): boolean {
  return /\p{L}/u.test(text.replace(PROTECTED, ''));
}

function touched(before = '', after = ''): Carried['touches'] {
  if (/[\p{L}\p{N}]/u.test(after)) return 'next';
  if (before.trim()) return 'previous';
  return PAUSE.test(after) ? 'punctuation' : undefined;
}

function beforePunctuation(text: string, inserted: string): string {
  return text.replace(CLOSING_PUNCTUATION, (closing) => inserted + closing);
}

/**
 * Takes out of a sentence what a model would garble or drop: links, and words and signs with a
 * character that it has never seen. A word that it knows in lower case is lowered instead.
 */
export function takeOut(
  sentence: string,
  known: Set<string>,
): { text: string; carried: Carried[] } {
  const isKnown = (unit: string): boolean => [...unit].every((character) => known.has(character));
  let text = '';
  const spans: { start: number; end: number; offset: number }[] = [];
  for (const { 0: unit, 1: guarded, index: start } of sentence.matchAll(UNIT)) {
    const spellings = guarded
      ? LINK.test(unit)
        ? []
        : [unit]
      : [unit, unit.normalize(), unit.toLowerCase()];
    const spelling = spellings.find(isKnown);
    if (!unit.trim()) {
      if (!text.endsWith(' ')) text += spelling && unit.length === 1 ? spelling : ' ';
    } else if (spelling) {
      // Punctuation that followed what was taken out now follows the word before it.
      if (spans.at(-1)?.end === start && PAUSE.test(unit)) text = text.trimEnd();
      text += spelling;
    } else {
      const previous = spans.at(-1);
      const end = start + unit.length;
      if (previous && !sentence.slice(previous.end, start).trim()) previous.end = end;
      else spans.push({ start, end, offset: text.length });
    }
  }
  const words = wordCount(text);
  const carried = spans.map(({ start, end, offset }): Carried => {
    return {
      text: sentence.slice(start, end),
      position: wordCount(text.slice(0, offset)) / words,
      touches: touched(sentence[start - 1], sentence[end]),
      last: end === sentence.length,
    };
  });
  return { text: text.trim(), carried };
}

/** Puts each carried text as far into the translation as it stood in the source. */
export function putBack(translation: string, carried: Carried[]): string {
  if (carried.length === 0) return translation;
  const words = translation.split(' ');
  const before = words.map(() => '');
  let beforeClosing = '';
  let afterClosing = '';
  for (const { text, position, touches, last } of carried.toSorted(
    (a, b) => a.position - b.position,
  )) {
    const index = Math.round(position * words.length);
    const appended = touches === 'previous' ? text : ` ${text}`;
    if (last) afterClosing += appended;
    else if (index >= words.length) beforeClosing += appended;
    else if (touches === 'previous' && index > 0) words[index - 1] += text;
    else if (touches === 'punctuation' && index > 0)
      words[index - 1] = beforePunctuation(words[index - 1], appended);
    else before[index] += touches === 'next' ? text : `${text} `;
  }
  const joined = words.map((word, index) => before[index] + word).join(' ');
  return (beforePunctuation(joined, beforeClosing) + afterClosing).trim();
}
