import { linkWords } from '../lexicon/linking';
import { PairIndex } from '../pair-index';
import type { Tokens } from './vocabulary';

export interface TokenPair {
  source: Tokens;
  target: Tokens;
}

/** How often words occur in a set of sentence pairs, and how often they translate each other. */
export class WordCounts {
  /** By key. */
  readonly inSource: Float32Array;
  readonly inTarget: Float32Array;
  /** By entry. */
  readonly sources: number[] = [];
  readonly targets: number[] = [];
  readonly counts: number[] = [];
  private readonly entries = new PairIndex();

  constructor(keys: number) {
    this.inSource = new Float32Array(keys);
    this.inTarget = new Float32Array(keys);
  }

  add(source: number, target: number, count: number): void {
    const entry = this.entries.add(source, target);
    this.sources[entry] = source;
    this.targets[entry] = target;
    this.counts[entry] = (this.counts[entry] ?? 0) + count;
  }

  addAll(other: WordCounts): void {
    other.inSource.forEach((count, key) => (this.inSource[key] += count));
    other.inTarget.forEach((count, key) => (this.inTarget[key] += count));
    other.counts.forEach((count, at) => this.add(other.sources[at], other.targets[at], count));
  }

  /** A stem for which `isCopied` holds is linked to itself where it can be; IBM-1 links the rest. */
  learn(pairs: TokenPair[], isCopied: (key: number) => boolean): void {
    const rest = pairs.map((pair) => {
      const target = stemsOf(pair.target);
      for (const stem of target) this.inTarget[stem]++;
      const source = stemsOf(pair.source).filter((stem) => {
        this.inSource[stem]++;
        const copy = isCopied(stem) ? target.indexOf(stem) : -1;
        if (copy < 0) return true;
        target.splice(copy, 1);
        this.add(stem, stem, 1);
        return false;
      });
      return { source: Int32Array.from(source), target: Int32Array.from(target) };
    });
    linkWords(
      rest.filter(({ source, target }) => source.length > 0 && target.length > 0),
      { source: this.inSource, target: this.inTarget },
      (_, source, target, weight) => this.add(source, target, weight),
    );
  }
}

function stemsOf(tokens: Tokens): number[] {
  return tokens.filter((_, at) => at % 2 === 0);
}

/** What learning from a pair costs, in time and memory. */
export function wordPairs({ source, target }: TokenPair): number {
  return (source.length * target.length) / 4;
}
