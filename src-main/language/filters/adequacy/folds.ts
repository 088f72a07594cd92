import { foldHash } from '../../fold';
import { Lexicon, MAX_WORDS, toStems, type StemPair } from '../../lexicon/index';
import type { LinePair } from '../line';
import { clamp } from '../../statistics';

/** Short stems learn from little text; long ones tell more words apart. */
export const STEM_LENGTHS = [3, 5];

/** What all folds together may learn from, in source words times target words. */
const BUDGET = 16_000_000;
const MOST_FOLDS = 6;
/** The most that other corpora may add: enough to help a small corpus, and no more. */
const OTHERS_BUDGET = 4_000_000;

/** As many of the pairs as the budget allows, and what they cost. */
function within(budget: number, pairs: LinePair[]): { pairs: LinePair[]; cost: number } {
  let cost = 0;
  let count = 0;
  for (; count < pairs.length && cost < budget; count++) {
    const { source, target } = pairs[count];
    cost += Math.min(MAX_WORDS, source.words.length) * Math.min(MAX_WORDS, target.words.length);
  }
  return { pairs: pairs.slice(0, count), cost };
}

/**
 * Each pair is judged by lexicons that never saw it. Subtracting its own counts would not do:
 * EM has already bent its neighbours' links towards it, which makes a bad pair look sound.
 */
export class FoldedLexicons {
  /** [fold][stem length] */
  private readonly lexicons: Lexicon[][];

  /** Both lists hold distinct pairs in random order. */
  constructor(corpus: LinePair[], others: LinePair[]) {
    const own = within(BUDGET, corpus);
    const borrowed = within(Math.min(OTHERS_BUDGET, (BUDGET - own.cost) / 2), others);
    const affordable = Math.floor((BUDGET + own.cost) / (own.cost + borrowed.cost));
    this.lexicons = Array.from({ length: clamp(affordable, 2, MOST_FOLDS) }, () => []);
    const folds = own.pairs.map((pair) => this.foldOf(pair));
    for (const length of STEM_LENGTHS) {
      const pairs = [...own.pairs, ...borrowed.pairs].map(({ source, target }): StemPair => ({
        source: toStems(source.prose, length),
        target: toStems(target.prose, length),
      }));
      this.lexicons.forEach((lexicons, fold) =>
        lexicons.push(new Lexicon(pairs.filter((_, at) => folds[at] !== fold))),
      );
    }
  }

  /** By the text, so that a pair's duplicates fall in its fold. */
  foldOf({ source, target }: LinePair): number {
    const folds = this.lexicons.length;
    return ((foldHash(source.text) % folds) + (foldHash(target.text) % folds)) % folds;
  }

  without(fold: number): Lexicon[] {
    return this.lexicons[fold];
  }
}
