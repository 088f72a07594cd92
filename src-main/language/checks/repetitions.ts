import type { Finding, Span } from '#main/contract/checks';
import { isDoubled, spanOfWords, wordAt, type Sentence } from '../links/index';
import { quote, type Check } from './check';

/** In words: how far apart the two sayings of a phrase may start. */
const FURTHEST = 80;
/** A phrase that comes back later, not at once, must be this long to stand out. */
const SHORTEST_ECHO = 4;
/** A syllable or a word that runs on with no space between. */
const STUTTER = /(\p{L}[\p{L}\p{M}]{0,11}?)\1{3,}/gu;

/** `length` words from `start` that say again what stood `period` words earlier. */
interface Repeat {
  start: number;
  length: number;
  period: number;
}

function findRepeats(words: number[]): Repeat[] {
  const repeats: Repeat[] = [];
  for (let period = 1; period <= Math.min(FURTHEST, words.length - 1); period++) {
    for (let start = period; start < words.length; start++) {
      let end = start;
      while (end < words.length && words[end] === words[end - period]) end++;
      if (end > start) repeats.push({ start, length: end - start, period });
      start = end;
    }
  }
  return repeats;
}

function countRepeated(repeats: Repeat[]): number {
  const repeated = new Set<number>();
  for (const { start, length } of repeats) {
    for (let at = start; at < start + length; at++) repeated.add(at);
  }
  return repeated.size;
}

function isLoop({ length, period }: Repeat): boolean {
  return length >= Math.max(2, period);
}

function stutters({ prose }: Sentence): Span[] {
  return Array.from(prose.matchAll(STUTTER), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
  }));
}

function finding({ prose }: Sentence, span: Span, said = span): Finding {
  const message = `${quote(prose.slice(said.start, said.end))} is repeated.`;
  return { kind: 'repetition', message, source: [], target: [span] };
}

/** Finds the longest repetition that the source gives no reason for. */
export const findRepetitions: Check = ({ source, target, habits }) => {
  const own = findRepeats(source.stems);
  // Single words recur in any text, so they excuse only as much as they could grow to.
  const excused = 2 * countRepeated(own.filter(({ length }) => length > 1)) + countRepeated(own);
  const looped = countRepeated(own.filter(({ length, period }) => length >= period));
  const isSuspect = (repeat: Repeat): boolean => {
    const { start, length, period } = repeat;
    if (!/\p{L}/u.test(wordAt(target, start))) return false;
    if (isLoop(repeat)) return length > 3 * looped;
    if (period > 1) return length >= SHORTEST_ECHO && length > excused + 1;
    const unusual = habits?.doubled.has(target.words[start]) === false;
    return unusual && looped === 0 && isDoubled(target, start - 1);
  };
  const longest = findRepeats(target.words)
    .sort((a, b) => b.length - a.length)
    .find(isSuspect);
  if (longest) {
    const { start, length, period } = longest;
    const said = spanOfWords(target, start, start + Math.min(length, period) - 1);
    return [finding(target, spanOfWords(target, start, start + length - 1), said)];
  }
  const [run] = stutters(target);
  if (!run || stutters(source).length > 0) return [];
  // Whole words are marked, since a mark inside one would break a conjunct.
  const words = target.spans.filter(({ start, end }) => start < run.end && end > run.start);
  return [finding(target, { start: words[0].start, end: words[words.length - 1].end }, run)];
};
