import type { Span } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import { closeness } from '../lexicon/linking';
import { sum } from '../sum';
import type { Habits } from './habits';
import { overlaps, toSentence, type Sentence } from './sentence';

/** The chance of a translation that the lexicon has never met. */
const UNSEEN = 0.002;
/** The same stem on both sides, such as a name or a number. */
const SAME_STEM = 0.5;
/** Added to attention, so that a word the model never looked at can still be linked. */
const ATTENTION_FLOOR = 0.05;
/** A word joins a span's translation if it is linked this well, compared with the best. */
const NEARLY_BEST = 0.6;
/** Work grows with the product of the lengths. */
const MOST_CELLS = 1_000_000;

/** A model's tokens, and where it looked for each of the target's: one weight a source token. */
export interface AttendedTokens {
  source: Span[];
  target: (Span & { attention: number[] })[];
}

/** The words of both sides. `weights[target word][source word]` runs from 0 to 1. */
export interface Links extends Record<keyof TextPair, Span[]> {
  weights: number[][];
}

function indicesWithin(spans: Span[], span: Span): number[] {
  return spans.flatMap((each, index) => (overlaps(each, span) ? index : []));
}

/** Adds up over a source word's tokens, and averages over a target word's. */
function wordAttention(source: Span[], target: Span[], tokens: AttendedTokens): number[][] {
  const columns = source.map((word) => indicesWithin(tokens.source, word));
  return target.map((word) => {
    const rows = tokens.target.filter((token) => overlaps(token, word));
    return columns.map(
      (column) =>
        sum(rows.flatMap(({ attention }) => column.map((at) => attention[at]))) /
        Math.max(1, rows.length),
    );
  });
}

function weigh(
  source: Sentence,
  target: Sentence,
  habits?: Habits,
  attention?: number[][],
): number[][] {
  const [m, n] = [source.stems.length, target.stems.length];
  const rowTotals = new Float64Array(n);
  const columnTotals = new Float64Array(m);
  const strengths = target.stems.map((targetStem, j) =>
    source.stems.map((sourceStem, i) => {
      const [ofTarget, ofSource] = habits?.lexicon.chances(sourceStem, targetStem) ?? [0, 0];
      const base = sourceStem === targetStem ? SAME_STEM : UNSEEN;
      const near = closeness((i + 0.5) / m - (j + 0.5) / n);
      const prior = near * (ATTENTION_FLOOR + (attention?.[j][i] ?? 0));
      rowTotals[j] += (base + ofTarget) * prior;
      columnTotals[i] += (base + ofSource) * prior;
      return (base + ofTarget) * (base + ofSource) * prior * prior;
    }),
  );
  return strengths.map((row, j) =>
    row.map((strength, i) => Math.sqrt(strength / (rowTotals[j] * columnTotals[i]))),
  );
}

/**
 * Finds which words of a pair translate which, from the lexicon, a model's attention, or both. A
 * weight is the geometric mean of the link's posterior in the two directions, so a word that has a
 * partner leaves the others to the words that have none. A pair too long to link has no words.
 */
export function linkPair(
  pair: TextPair,
  { habits, tokens }: { habits?: Habits; tokens?: AttendedTokens },
): Links {
  const [source, target] = [toSentence(pair.source), toSentence(pair.target)];
  if (source.spans.length * target.spans.length > MOST_CELLS) {
    return { source: [], target: [], weights: [] };
  }
  const attention = tokens && wordAttention(source.spans, target.spans, tokens);
  const weights = weigh(source, target, habits, attention);
  return { source: source.spans, target: target.spans, weights };
}

/** The words of the other side that translate a span of `side`, in order. */
export function projectSpan(links: Links, span: Span, side: keyof TextPair): Span[] {
  const others = side === 'source' ? links.target : links.source;
  const chosen = new Set<number>();
  for (const own of indicesWithin(links[side], span)) {
    const weights = side === 'source' ? links.weights.map((row) => row[own]) : links.weights[own];
    const best = Math.max(...weights);
    weights.forEach((weight, other) => weight >= NEARLY_BEST * best && chosen.add(other));
  }
  return others.filter((_, index) => chosen.has(index));
}
