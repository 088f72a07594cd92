import type { Span } from '#main/contract/checks';
import { overlaps, type Sentence } from '../links/index';
import { compareNumbers, findNumbers } from '../numbers';
import type { Check } from './check';

const AMOUNT = /\p{Nd}+(?:[.,٫٬'’]\p{Nd}+|[ \u00a0\u2009\u202f]\p{Nd}{3}(?!\p{Nd}))*/gu;
/** In nats: the lexicon knows a word on the other side that spells this number out. */
const SPELLED_OUT = 1;

function locate({ prose }: Sentence, numbers: string[]): Span[] {
  const wanted = new Set(numbers);
  return (
    [...prose.matchAll(AMOUNT)]
      // Eleven o'clock is 11:00 or just 11.
      .filter(({ 0: amount, index }) => prose[index - 1] !== ':' || findNumbers(amount)[0] !== '0')
      .filter(([amount]) => findNumbers(amount).some((number) => wanted.has(number)))
      .map(({ 0: amount, index }) => ({ start: index, end: index + amount.length }))
  );
}

function list({ prose }: Sentence, spans: Span[]): string {
  return [...new Set(spans.map(({ start, end }) => prose.slice(start, end)))].join(', ');
}

function withoutSpelledOut(sentence: Sentence, spans: Span[], evidence: number[] = []): Span[] {
  const explained = sentence.spans.filter((_, at) => evidence[at] >= SPELLED_OUT);
  const isWholeWord = (span: Span): boolean =>
    explained.some(
      (word) => overlaps(word, span) && word.start <= span.start && word.end >= span.end,
    );
  return spans.filter((span) => !isWholeWord(span));
}

/** Numbers match across scripts and ways of grouping: १,८७,५०० is 187,500. */
export const findChangedNumbers: Check = ({ source, target, evidence }) => {
  const { onlySource, onlyTarget } = compareNumbers(source.prose, target.prose);
  if (onlySource.length + onlyTarget.length === 0) return [];
  let [lost, added] = [locate(source, onlySource), locate(target, onlyTarget)];
  if (added.length === 0) lost = withoutSpelledOut(source, lost, evidence?.source);
  else if (lost.length === 0) added = withoutSpelledOut(target, added, evidence?.target);
  const [before, after] = [list(source, lost), list(target, added)];
  if (!before && !after) return [];
  let message = `${before} became ${after}.`;
  if (!after) message = `The translation lacks ${before}, unless it is in words.`;
  if (!before) message = `The source lacks ${after}, unless it is in words.`;
  return [{ kind: 'number', message, source: lost, target: added }];
};
