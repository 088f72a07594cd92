import type { Span } from '#main/contract/checks';
import { toStems, type Stems } from '../lexicon/index';
import { PROTECTED } from '../normalise/index';
import { forEachWord } from '../words';

const STEM_LENGTH = 5;

/** A text's words: where they stand, and hashes of them whole and cut short. */
export interface Sentence {
  /** The text with spaces in place of its tags, links and placeholders. */
  prose: string;
  spans: Span[];
  words: Stems;
  stems: Stems;
}

export function toSentence(text: string): Sentence {
  const prose = text.replace(PROTECTED, ({ length }) => ' '.repeat(length));
  const spans: Span[] = [];
  forEachWord(prose, (start, end) => spans.push({ start, end }));
  return { prose, spans, words: toStems(prose, Infinity), stems: toStems(prose, STEM_LENGTH) };
}

export function wordAt({ prose, spans }: Sentence, index: number): string {
  return prose.slice(spans[index].start, spans[index].end);
}

/** From the first word's start to the last word's end. */
export function spanOfWords({ spans }: Sentence, first: number, last: number): Span {
  return { start: spans[first].start, end: spans[last].end };
}

export function overlaps(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}

/** The length of the words alone. An ideograph says about as much as three letters. */
export function textLength({ prose, spans }: Sentence): number {
  const ideographs = prose.match(/[\p{Ideographic}\p{sc=Hangul}]/gu)?.length ?? 0;
  return spans.reduce((sum, { start, end }) => sum + end - start, 2 * ideographs);
}
