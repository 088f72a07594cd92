import type { Cause } from '#main/contract/causes';
import type { Span } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import { sum } from '../sum';
import type { Habits } from './habits';
import { linkPair, type Links } from './links';
import { overlaps, toSentence, wordAt, type Sentence } from './sentence';

/** Of a longer selection only this many words count: the rarest. */
const MOST_WORDS = 8;
/** What another form of a word is worth, against the word itself. */
const OTHER_FORM = 0.5;
/** What a pair is worth for merely having the output's word, or the source's. */
const MERE_OUTPUT = 0.15;
const MERE_SOURCE = 0.1;
/** What it is worth if all the rest of it is like the translation in question. */
const CONTEXT = 0.3;
/** A link this strong, on both ends, makes a pair an example of the same translation. */
const SAME_LINK = 0.2;

/** A word, and its share of the question. The shares of one side add up to 1. */
export interface Clue {
  word: string;
  share: number;
}

export interface Judgement extends Pick<Cause, 'reason' | 'marks'> {
  score: number;
}

function toShares(weights: number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

/** Some words of a translation, as something that training pairs may have taught. */
export class Lesson {
  private readonly pair: Record<keyof TextPair, Sentence>;
  /** Each selected word, its share, and how much of it came from each source word. */
  private readonly selected: { at: number; share: number; from: number[] }[];
  /** By source word: how much of the whole selection came from it. */
  private readonly behind: number[];

  constructor(
    pair: TextPair,
    selection: Span,
    links: Links,
    private readonly habits: Habits,
  ) {
    const { source, target } = (this.pair = {
      source: toSentence(pair.source),
      target: toSentence(pair.target),
    });
    const rarest = links.target
      .flatMap((span, at) => (overlaps(span, selection) ? at : []))
      .map((at) => ({ at, rarity: this.rarity('target', target.words[at]) }))
      .sort((a, b) => b.rarity - a.rarity)
      .slice(0, MOST_WORDS);
    const shares = toShares(rarest.map(({ rarity }) => rarity));
    this.selected = rarest.map(({ at }, index) => ({
      at,
      share: shares[index],
      from: toShares(links.weights[at].map((weight) => weight ** 2)),
    }));
    this.behind = source.words.map((_, i) =>
      sum(this.selected.map(({ share, from }) => share * from[i])),
    );
  }

  /** What to look for in a corpus: the selected words, the words behind them, and their context. */
  clues(): Record<'output' | 'source' | 'context', Clue[]> {
    const { source, target } = this.pair;
    const ofSource = (shares: number[]): Clue[] =>
      shares.map((share, at) => ({ word: wordAt(source, at), share }));
    return {
      output: this.selected.map(({ at, share }) => ({ word: wordAt(target, at), share })),
      source: ofSource(this.behind),
      context: ofSource(toShares(source.words.map((word) => this.rarity('source', word)))),
    };
  }

  /**
   * A pair teaches a word most if, inside the pair, that word translates the same source word as
   * it does here. "A dog and a horse" does not teach that a dog is a "Pferd": its horse explains it.
   */
  judge(text: TextPair): Judgement {
    const pair = { source: toSentence(text.source), target: toSentence(text.target) };
    const { weights } = linkPair(text, { habits: this.habits });
    /** For each of the pair's source words, the same word's weight in `shares`. */
    const carry = (shares: number[]): number[] =>
      pair.source.words.map((_, l) =>
        Math.min(
          1,
          sum(shares.map((share, i) => share * this.likeness('source', i, pair.source, l))),
        ),
      );

    let [taught, strongest] = [0, 0];
    const targets = new Set<number>();
    for (const { at, share, from } of this.selected) {
      const same = carry(from);
      let best = 0;
      weights.forEach((row, k) => {
        const likeness = this.likeness('target', at, pair.target, k);
        if (likeness === 0) return;
        // The word's best partner in the pair explains its weaker links away.
        const top = Math.max(...row);
        const link = Math.min(
          1,
          sum(row.map((weight, l) => weight * (weight / top) ** 2 * same[l])),
        );
        targets.add(k);
        best = Math.max(best, likeness * (MERE_OUTPUT + link));
        if (same[row.indexOf(top)] >= SAME_LINK) strongest = Math.max(strongest, link);
      });
      taught += share * best;
    }
    const sources = carry(this.behind);
    const context = (this.overlap('source', pair.source) + this.overlap('target', pair.target)) / 2;
    const mere = targets.size > 0 ? 'output' : 'source';
    const marked = SAME_LINK / this.selected.length;
    return {
      score: taught + MERE_SOURCE * Math.max(0, ...sources) + CONTEXT * context,
      reason: strongest >= SAME_LINK ? 'both' : mere,
      marks: {
        source: pair.source.spans.filter((_, l) => sources[l] >= marked),
        target: pair.target.spans.filter((_, k) => targets.has(k)),
      },
    };
  }

  private rarity(side: keyof TextPair, word: number): number {
    const counts = this.habits.counts[side];
    return Math.log(2 + counts.size / (1 + (counts.get(word) ?? 0)));
  }

  private likeness(side: keyof TextPair, own: number, other: Sentence, at: number): number {
    const { words, stems } = this.pair[side];
    if (stems[own] !== other.stems[at]) return 0;
    return words[own] === other.words[at] ? 1 : OTHER_FORM;
  }

  /** The Dice coefficient of two sentences' words, rare ones weighing more. */
  private overlap(side: keyof TextPair, other: Sentence): number {
    const [own, others] = [new Set(this.pair[side].words), new Set(other.words)];
    const weigh = (words: number[]): number => sum(words.map((word) => this.rarity(side, word)));
    const shared = weigh([...own].filter((word) => others.has(word)));
    return shared > 0 ? (2 * shared) / weigh([...own, ...others]) : 0;
  }
}
