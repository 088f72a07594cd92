import type { TextPair } from '#main/contract/corpus';
import { median } from '../statistics';
import { Lexicon, MAX_WORDS, type StemPair } from '../lexicon/index';
import { textLength, toSentence, type Sentence } from './sentence';

/** What may be learned from, in source words times target words. */
const BUDGET = 8_000_000;
/** Shorter sources say little about the ratio of lengths. */
const SHORTEST_MEASURED = 20;
/** The median absolute deviation times this is the standard deviation, for normal data. */
const DEVIATION_PER_MEDIAN = 1.4826;
const FEWEST_MEASURED = 50;

/** The log of a translation's length over its source's. */
export interface LengthRatio {
  centre: number;
  spread: number;
}

/** For a language pair that there is no text to learn from. */
export const UNKNOWN_RATIO: LengthRatio = { centre: 0, spread: 0.3 };

function fitRatio(ratios: number[]): LengthRatio {
  if (ratios.length < FEWEST_MEASURED) return UNKNOWN_RATIO;
  const centre = median(ratios);
  const spread = DEVIATION_PER_MEDIAN * median(ratios.map((ratio) => Math.abs(ratio - centre)));
  return { centre, spread: Math.max(spread, 0.1) };
}

function tally(counts: Map<number, number>, words: number[]): void {
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
}

/** Whether a word is followed by itself, with only spaces between. */
export function isDoubled({ prose, spans, words }: Sentence, index: number): boolean {
  return (
    words[index] === words[index + 1] &&
    /^\s+$/.test(prose.slice(spans[index].end, spans[index + 1].start))
  );
}

/** What translations between two languages usually do, learned from the first of some pairs. */
export class Habits {
  readonly lexicon: Lexicon;
  readonly lengthRatio: LengthRatio;
  /** How often each word stands on each side, by its hash. */
  readonly counts = { source: new Map<number, number>(), target: new Map<number, number>() };
  /** Words that translations say twice running, as in "धीरे धीरे". */
  readonly doubled = new Set<number>();

  constructor(pairs: TextPair[]) {
    const learned: StemPair[] = [];
    const ratios: number[] = [];
    let cost = 0;
    for (const pair of pairs) {
      const [source, target] = [toSentence(pair.source), toSentence(pair.target)];
      const [m, n] = [source.words.length, target.words.length];
      // A copy would teach that every word in it may stay as it is.
      if (m === 0 || n === 0 || (m > 1 && pair.source === pair.target)) continue;
      learned.push({ source: source.stems, target: target.stems });
      tally(this.counts.source, source.words);
      tally(this.counts.target, target.words);
      target.words.forEach((word, at) => isDoubled(target, at) && this.doubled.add(word));
      const length = textLength(source);
      if (length >= SHORTEST_MEASURED) ratios.push(Math.log(textLength(target) / length));
      cost += Math.min(m, MAX_WORDS) * Math.min(n, MAX_WORDS);
      if (cost > BUDGET) break;
    }
    this.lexicon = new Lexicon(learned);
    this.lengthRatio = fitRatio(ratios);
  }
}
