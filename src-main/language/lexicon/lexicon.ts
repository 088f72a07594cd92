import { PairIndex } from '../pair-index';
import { closeness, linkWords, type NumberedPair } from './linking';
import type { Stems } from './stems';

export interface StemPair {
  source: Stems;
  target: Stems;
}

/**
 * For each word, the log of how much likelier the other side makes it than it is in general:
 * above 0 for a word that is translated, below for one that should be and is not, and near 0
 * for one that the lexicon does not know.
 */
export interface Evidence {
  source: number[];
  target: number[];
}

/** Work grows with the product of the lengths, so only this many words a side are compared. */
const MAX_WORDS = 200;
/** The share of words that a good translation leaves unexplained. */
const UNEXPLAINED = 0.25;
/** A word seen this often is half trusted. */
const HALF_TRUSTED = 1.5;
/** A stem that stands on both sides, such as a name or a number, counts as linked this often. */
const COPY_LINKS = 1;

/** Keeps the same share of both sides. */
function shorten({ source, target }: StemPair): StemPair {
  const share = MAX_WORDS / Math.max(source.length, target.length);
  if (share >= 1) return { source, target };
  const cut = (stems: Stems): Stems => stems.slice(0, Math.max(1, stems.length * share));
  return { source: cut(source), target: cut(target) };
}

/** One language's words, and a buffer for the sentence being scored. */
class Words {
  readonly index = new PairIndex();
  /** By word number. */
  frequencies = new Float32Array(0);
  links = new Float64Array(0);
  total = 0;
  /** By position in the sentence. */
  readonly numbers = new Int32Array(MAX_WORDS);
  readonly scales = new Float64Array(MAX_WORDS);
  readonly explained = new Float64Array(MAX_WORDS);

  number(stems: Stems): Int32Array {
    const numbers = new Int32Array(stems.length);
    for (let at = 0; at < stems.length; at++) numbers[at] = this.index.add(stems[at]);
    return numbers;
  }

  allocate(): void {
    this.frequencies = new Float32Array(this.index.size);
    this.links = new Float64Array(this.index.size);
  }

  count(words: Int32Array, sign: number): void {
    for (let at = 0; at < words.length; at++) this.frequencies[words[at]] += sign;
    this.total += sign * words.length;
  }

  /** Fills the buffer, and returns the share of the sentence that is too rare to predict from. */
  load(stems: Stems): number {
    let unknown = 0;
    for (let at = 0; at < stems.length; at++) {
      const word = (this.numbers[at] = this.index.find(stems[at]));
      this.scales[at] = 1 / ((word < 0 ? 0 : this.links[word]) + HALF_TRUSTED);
      this.explained[at] = 0;
      unknown += HALF_TRUSTED * this.scales[at];
    }
    return unknown / stems.length;
  }

  evidence(length: number, otherLength: number, otherUnknown: number): number[] {
    const evidence: number[] = [];
    for (let at = 0; at < length; at++) {
      const frequency = this.numbers[at] < 0 ? 0 : this.frequencies[this.numbers[at]];
      const prior = (frequency + 1) / (this.total + 1000);
      const excused = 1 - (1 - otherUnknown) * (frequency / (frequency + HALF_TRUSTED));
      const ratio = this.explained[at] / otherLength / prior + excused;
      evidence.push(Math.log(UNEXPLAINED + (1 - UNEXPLAINED) * ratio));
    }
    return evidence;
  }
}

/**
 * Word-translation probabilities both ways, learned from sentence pairs. Learning takes about
 * 10 bytes for each source word times target word of a pair, so give it a bounded sample.
 */
export class Lexicon {
  private readonly sources = new Words();
  private readonly targets = new Words();
  private readonly pairs: NumberedPair[];
  private readonly entries = new PairIndex();
  /** By entry. */
  private readonly counts: number[] = [];
  private readonly entrySources: number[] = [];
  private readonly entryTargets: number[] = [];
  /** What each pair added to the counts: pair p's links begin at `linkStarts[p]`. */
  private readonly linkStarts: Int32Array;
  private readonly linkEntries: number[] = [];
  private readonly linkWeights: number[] = [];
  private readonly forgotten: Uint8Array;

  constructor(pairs: StemPair[]) {
    const { sources, targets } = this;
    this.pairs = pairs.map(shorten).map(({ source, target }) => ({
      source: sources.number(source),
      target: targets.number(target),
    }));
    sources.allocate();
    targets.allocate();
    for (const { source, target } of this.pairs) {
      sources.count(source, 1);
      targets.count(target, 1);
    }
    this.forgotten = new Uint8Array(pairs.length);
    this.linkStarts = new Int32Array(pairs.length + 1);
    const frequencies = { source: sources.frequencies, target: targets.frequencies };
    linkWords(this.pairs, frequencies, (pair, source, target, weight) => {
      const entry = this.entries.add(source, target);
      if (entry === this.counts.length) {
        this.counts.push(0);
        this.entrySources.push(source);
        this.entryTargets.push(target);
      }
      this.linkStarts[pair + 1]++;
      this.linkEntries.push(entry);
      this.linkWeights.push(weight);
      this.addLink(entry, weight);
    });
    for (let pair = 0; pair < pairs.length; pair++) {
      this.linkStarts[pair + 1] += this.linkStarts[pair];
    }
  }

  /** Takes a training pair, named by its position, out of the counts for good. */
  forget(pair: number): void {
    if (!this.forgotten[pair]) this.count(pair, -1);
  }

  /** Runs `work` as if these training pairs had never been seen, so none vouches for itself. */
  leavingOut<Result>(pairs: number[], work: () => Result): Result {
    const removed: number[] = [];
    for (const pair of pairs) {
      if (this.forgotten[pair] !== 0) continue;
      this.count(pair, -1);
      removed.push(pair);
    }
    const result = work();
    for (const pair of removed) this.count(pair, 1);
    return result;
  }

  /** `ordered` prefers links near the diagonal; turn it off to compare parts of sentences. */
  evidence(pair: StemPair, ordered = true): Evidence {
    const { source, target } = shorten(pair);
    const m = source.length;
    const n = target.length;
    if (m === 0 || n === 0) return { source: source.map(() => 0), target: target.map(() => 0) };
    const { sources, targets, entries, counts } = this;
    const unknownSource = sources.load(source);
    const unknownTarget = targets.load(target);
    for (let i = 0; i < m; i++) {
      const word = sources.numbers[i];
      for (let j = 0; j < n; j++) {
        const entry = word < 0 ? -1 : entries.find(word, targets.numbers[j]);
        let links = entry < 0 ? 0 : counts[entry];
        if (source[i] === target[j]) links += COPY_LINKS;
        if (links <= 0) continue;
        if (ordered) links *= 1.5 * closeness((i + 0.5) / m - (j + 0.5) / n);
        targets.explained[j] += links * sources.scales[i];
        sources.explained[i] += links * targets.scales[j];
      }
    }
    return {
      source: sources.evidence(m, n, unknownTarget),
      target: targets.evidence(n, m, unknownSource),
    };
  }

  /** The log odds, in nats, that the sides translate each other: the mean of both directions. */
  score(pair: StemPair, ordered = true): number {
    const { source, target } = this.evidence(pair, ordered);
    let sum = 0;
    for (const value of source) sum += value;
    for (const value of target) sum += value;
    return sum / 2;
  }

  private addLink(entry: number, weight: number): void {
    this.counts[entry] += weight;
    this.sources.links[this.entrySources[entry]] += weight;
    this.targets.links[this.entryTargets[entry]] += weight;
  }

  private count(pair: number, sign: 1 | -1): void {
    this.forgotten[pair] = sign < 0 ? 1 : 0;
    this.sources.count(this.pairs[pair].source, sign);
    this.targets.count(this.pairs[pair].target, sign);
    for (let link = this.linkStarts[pair]; link < this.linkStarts[pair + 1]; link++) {
      this.addLink(this.linkEntries[link], sign * this.linkWeights[link]);
    }
  }
}
