import { Associations, type Frequencies } from './associations';
import { WordCounts, wordPairs, type TokenPair } from './counting';
import { median, shrink, spread } from '../statistics';
import type { Side } from './types';
import type { Bitext, Unit } from './units';
import { KINDS, NO_KEY, type Kind, type Tokens, type Vocabulary } from './vocabulary';

/** How often each kind of key is copied, until the documents show otherwise. */
const USUAL_COPYING: Record<Kind, number> = {
  number: 0.85,
  mark: 0.5,
  stem: 0.6,
  'short stem': 0.3,
  sound: 0.2,
  'short sound': 0.1,
};
const USUAL_DISORDER = 0.6;
/** Word pairs that one lexicon is learned from, and that all the folds' lexicons are. */
const LEXICON_BUDGET = 2_500_000;
const FOLDS_BUDGET = 5_000_000;
const MAX_FOLDS = 8;

/** The most folds that can be afforded, each lexicon being learned from all the other folds. */
export function countFolds(links: Bitext[]): number {
  const words = (units: Unit[]): number => units.reduce((sum, u) => sum + u.words.length / 2, 0);
  const cost = links.reduce((sum, link) => sum + words(link.source) * words(link.target), 1);
  return Math.max(2, Math.min(MAX_FOLDS, Math.floor(1 + FOLDS_BUDGET / cost)));
}

function affordable<Pair extends TokenPair>(pairs: Pair[], budget: number): Pair[] {
  const cost = pairs.reduce((sum, pair) => sum + wordPairs(pair), 1);
  return spread(pairs, (pairs.length * budget) / cost);
}

/** Words of the source set against words of the target: their own, or one side's translation. */
export class Channel {
  /** By fold. */
  private tables: Associations[] = [];
  private readonly frequencies: Record<Side, Frequencies>;
  private readonly copying = { ...USUAL_COPYING };
  private readonly known: WordCounts;
  /** By key, and all zero between uses. */
  readonly scratch: Int32Array;
  /** Partners lie about this far apart in a link, in square roots of its number of words. */
  disorder = USUAL_DISORDER;

  constructor(
    text: Bitext,
    private readonly vocabulary: Vocabulary,
    readonly translated?: Side,
    knownPairs: TokenPair[] = [],
  ) {
    const count = (side: Side): Frequencies => {
      const counts = new Float32Array(vocabulary.kinds.length);
      let tokens = 0;
      for (const unit of text[side]) {
        for (const key of this.tokens(side, unit)) counts[key]++;
        tokens += this.tokens(side, unit).length / 2;
      }
      counts[NO_KEY] = 0;
      // A short text overstates the frequency of every word in it.
      return { counts, tokens: tokens + 200 };
    };
    this.frequencies = { source: count('source'), target: count('target') };
    this.scratch = new Int32Array(this.keys);
    this.known = new WordCounts(this.keys);
    const isEntry = (pair: TokenPair): boolean => wordPairs(pair) <= 16;
    const sentences = knownPairs.filter((pair) => !isEntry(pair));
    const pairs = [...knownPairs.filter(isEntry), ...affordable(sentences, LEXICON_BUDGET)];
    this.known.learn(pairs, (key) => this.isCopied(key));
    this.tables = [this.associate(this.known)];
  }

  get keys(): number {
    return this.frequencies.source.counts.length;
  }

  tokens(side: Side, unit: Unit): Tokens {
    return side === this.translated ? unit.translation : unit.words;
  }

  table(unit: Unit): Associations {
    return this.tables[unit.fold % this.tables.length];
  }

  /** The share of a side's tokens that have this key. */
  frequency(side: Side, key: number): number {
    const { counts, tokens } = this.frequencies[side];
    return counts[key] / tokens;
  }

  /** A lexicon that scored the links it was learned from would lock in their mistakes. */
  learn(links: Bitext[], folds: number): void {
    const pairs = links.map((link) => ({
      source: link.source.flatMap((unit) => this.tokens('source', unit)),
      target: link.target.flatMap((unit) => this.tokens('target', unit)),
      fold: link.source[0].fold,
    }));
    this.measureCopying(spread(pairs, 1000));
    this.tables = Array.from({ length: folds }, (_, fold) => {
      const others = pairs.filter((pair) => pair.fold !== fold);
      const counts = new WordCounts(this.keys);
      counts.learn(affordable(others, LEXICON_BUDGET), (key) => this.isCopied(key));
      counts.addAll(this.known);
      return this.associate(counts);
    });
  }

  private associate(counts: WordCounts): Associations {
    const chance = (key: number): number => this.copying[this.vocabulary.kinds[key]];
    return new Associations({ frequencies: this.frequencies, chance }, counts);
  }

  /** A common word on both sides may be a false friend, as `des` is in German and French. */
  private isCopied(key: number): boolean {
    const kind = this.vocabulary.kinds[key];
    return kind === 'number' || kind === 'mark' || this.frequency('target', key) < 0.004;
  }

  /** Counts copies in each pair, less those found by chance in a pair nearby. */
  private measureCopying(pairs: TokenPair[]): void {
    const { source: inSource, target: inTarget } = this.frequencies;
    const tallies = KINDS.map(() => ({ found: 0, possible: 0 }));
    const distances: number[] = [];
    pairs.forEach(({ source, target }, index) => {
      const unrelated = pairs.length > 3 ? pairs[(index + 3) % pairs.length].target : [];
      source.forEach((key, at) => {
        const isSoundOfCopy = at % 2 === 1 && target.includes(source[at - 1]);
        if (!inTarget.counts[key] || isSoundOfCopy || unrelated.includes(key)) return;
        const kind = this.vocabulary.kinds[key];
        const tally = tallies[KINDS.indexOf(kind)];
        const place = target.indexOf(key);
        const chance = 1 - Math.exp((-this.frequency('target', key) * target.length) / 2);
        tally.found += Number(place >= 0) - chance;
        tally.possible += Math.min(1, inTarget.counts[key] / inSource.counts[key]) * (1 - chance);
        if (place < 0 || kind === 'mark' || chance > 0.05) return;
        const distance = Math.abs((at + 1) / source.length - (place + 1) / target.length);
        distances.push(distance * Math.sqrt((source.length + target.length) / 4));
      });
    });
    KINDS.forEach((kind, at) => {
      const { found, possible } = tallies[at];
      const share = Math.max(0, Math.min(0.95, found / (possible || 1)));
      this.copying[kind] = shrink(share, possible, USUAL_COPYING[kind], 10);
    });
    this.disorder = shrink(median(distances) / Math.LN2, distances.length, USUAL_DISORDER, 20);
  }
}
