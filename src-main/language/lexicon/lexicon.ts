import { PairIndex } from '../pair-index';
import { closeness, linkWords } from './linking';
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
export const MAX_WORDS = 200;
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

  count(words: Int32Array): void {
    for (let at = 0; at < words.length; at++) this.frequencies[words[at]]++;
    this.total += words.length;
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
  private readonly entries = new PairIndex();
  /** How often each entry's words were linked. */
  private readonly counts: number[] = [];

  constructor(pairs: StemPair[]) {
    const { sources, targets, entries, counts } = this;
    const numbered = pairs.map(shorten).map(({ source, target }) => ({
      source: sources.number(source),
      target: targets.number(target),
    }));
    sources.allocate();
    targets.allocate();
    for (const { source, target } of numbered) {
      sources.count(source);
      targets.count(target);
    }
    const frequencies = { source: sources.frequencies, target: targets.frequencies };
    linkWords(numbered, frequencies, (_, source, target, weight) => {
      const entry = entries.add(source, target);
      counts[entry] = (counts[entry] ?? 0) + weight;
      sources.links[source] += weight;
      targets.links[target] += weight;
    });
  }

  /** The chance that a source stem is translated by a target stem, and the other way round. */
  chances(source: number, target: number): [ofTarget: number, ofSource: number] {
    const { sources, targets } = this;
    const [from, to] = [sources.index.find(source), targets.index.find(target)];
    const entry = from < 0 || to < 0 ? -1 : this.entries.find(from, to);
    if (entry < 0) return [0, 0];
    const links = this.counts[entry];
    return [
      links / (sources.links[from] + HALF_TRUSTED),
      links / (targets.links[to] + HALF_TRUSTED),
    ];
  }

  /** A pair that the lexicon learned from vouches for itself, so judge only others. */
  evidence(pair: StemPair): Evidence {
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
        links *= 1.5 * closeness((i + 0.5) / m - (j + 0.5) / n);
        targets.explained[j] += links * sources.scales[i];
        sources.explained[i] += links * targets.scales[j];
      }
    }
    return {
      source: sources.evidence(m, n, unknownTarget),
      target: targets.evidence(n, m, unknownSource),
    };
  }
}
