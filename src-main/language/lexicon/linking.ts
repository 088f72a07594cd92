import { PairIndex } from '../pair-index';

/** A sentence pair as word numbers. */
export interface NumberedPair {
  source: Int32Array;
  target: Int32Array;
}

export type LinkVisitor = (pair: number, source: number, target: number, weight: number) => void;

const ROUNDS = 4;
/** The share of words that translate nothing on the other side. */
const UNLINKED = 0.15;
/** Counts added to each word's total, so that a rare word cannot claim all its neighbours. */
const DAMPING = 0.5;
const WEAKEST_LINK = 0.04;

/** A mild preference for the diagonal, given the distance between two relative positions. */
export function closeness(distance: number): number {
  const near = 1 - 0.6 * Math.abs(distance);
  return near * near;
}

/** Numbers the word pairs that meet in a sentence, so that EM never has to hash. */
function numberCells(pairs: NumberedPair[]): { cells: Int32Array; distinct: number } {
  const index = new PairIndex();
  const cells = new Int32Array(
    pairs.reduce((sum, { source, target }) => sum + source.length * target.length, 0),
  );
  let cell = 0;
  for (const { source, target } of pairs) {
    for (let i = 0; i < source.length; i++) {
      for (let j = 0; j < target.length; j++) cells[cell++] = index.add(source[i], target[j]);
    }
  }
  return { cells, distinct: index.size };
}

/** One language's side of the model, by word number. */
class Side {
  /** The chance of a word that nothing on the other side explains. */
  readonly background: Float32Array;
  /** One over a word's links in the last round. */
  readonly scale: Float32Array;
  readonly links: Float32Array;

  constructor(frequencies: Float32Array) {
    const total = frequencies.reduce((sum, count) => sum + count, 0);
    this.background = frequencies.map((count) => (UNLINKED * count) / total);
    this.scale = frequencies.map((count) => 1 / (count + DAMPING));
    this.links = new Float32Array(frequencies.length);
  }

  finishRound(): void {
    this.links.forEach((count, word) => (this.scale[word] = 1 / (count + DAMPING)));
    this.links.fill(0);
  }
}

/**
 * Finds which words translate which: IBM model 1 (Brown et al. 1993) in both directions, trained
 * to agree (Liang et al. 2006), so that one table of counts serves both. Visits the links pair by pair.
 */
export function linkWords(
  pairs: NumberedPair[],
  frequencies: { source: Float32Array; target: Float32Array },
  visit: LinkVisitor,
): void {
  const { cells, distinct } = numberCells(pairs);
  const sources = new Side(frequencies.source);
  const targets = new Side(frequencies.target);
  // Two numbers to a word pair, side by side for the cache: the last round's count, and this one's.
  const counts = new Float32Array(2 * distinct);
  let cell = 0;
  let longest = 0;
  for (const { source, target } of pairs) {
    const share = 1 / Math.sqrt(source.length * target.length);
    const end = cell + source.length * target.length;
    while (cell < end) counts[2 * cells[cell++]] += share;
    longest = Math.max(longest, source.length, target.length);
  }
  const strengths = new Float32Array(longest * longest);
  const rows = new Float64Array(longest);
  const columns = new Float64Array(longest);

  /** Expectation for one pair, whose cells begin at `first`. */
  function expect(pair: number, first: number, last: boolean): void {
    const { source, target } = pairs[pair];
    const m = source.length;
    const n = target.length;
    const step = 1 / n;
    for (let j = 0; j < n; j++) columns[j] = targets.background[target[j]] * m;
    for (let i = 0, at = 0; i < m; i++) {
      const scale = sources.scale[source[i]];
      let row = sources.background[source[i]] * n;
      let distance = (i + 0.5) / m - 0.5 * step;
      for (let j = 0; j < n; j++, at++, distance -= step) {
        const strength = counts[2 * cells[first + at]] * closeness(distance);
        strengths[at] = strength;
        columns[j] += strength * scale;
        row += strength * targets.scale[target[j]];
      }
      rows[i] = Math.sqrt(scale / row);
    }
    for (let j = 0; j < n; j++) columns[j] = Math.sqrt(targets.scale[target[j]] / columns[j]);
    for (let i = 0, at = 0; i < m; i++) {
      for (let j = 0; j < n; j++, at++) {
        // The geometric mean of the link's posterior in the two directions.
        const weight = strengths[at] * rows[i] * columns[j];
        if (last) {
          if (weight >= WEAKEST_LINK) visit(pair, source[i], target[j], weight);
        } else {
          counts[2 * cells[first + at] + 1] += weight;
          sources.links[source[i]] += weight;
          targets.links[target[j]] += weight;
        }
      }
    }
  }

  for (let round = 1; round <= ROUNDS; round++) {
    for (let pair = 0, first = 0; pair < pairs.length; pair++) {
      expect(pair, first, round === ROUNDS);
      first += pairs[pair].source.length * pairs[pair].target.length;
    }
    for (let at = 0; at < counts.length; at += 2) {
      counts[at] = counts[at + 1];
      counts[at + 1] = 0;
    }
    sources.finishRound();
    targets.finishRound();
  }
}
