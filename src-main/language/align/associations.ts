import type { WordCounts } from './counting';
import type { Side } from './types';

/** How often each key occurs in one side of the documents. */
export interface Frequencies {
  counts: Float32Array;
  tokens: number;
}

export interface Copying {
  frequencies: Record<Side, Frequencies>;
  /** The chance that a key reappears in a translation, if the other document has it as often. */
  chance: (key: number) => number;
}

/** The belief that a key is copied, or that a word is unknown, weighs as much as this many sightings. */
const PRIOR_SIGHTINGS = 2;
/** Taken from each learned count, since words that met once have mostly met by chance. */
const DISCOUNT = 0.1;
const WEAKEST = 0.03;
/** No word is so sure to be translated that its absence rules a link out. */
const MAX_EXPECTED = 0.97;

/**
 * Which target keys each source key leads one to expect, and the reverse. A word finds a partner
 * in a true link with some probability p, and in a random sentence with the partner's frequency f.
 * So a partner found among n words multiplies the odds by about p / fn, and a miss by 1 - p.
 */
export class Associations {
  /** A source key's entries run from `starts[key]` to `starts[key + 1]`. */
  readonly starts: Int32Array;
  /** By entry: the target key, then p / f as seen from the source and from the target. */
  readonly partners: Int32Array;
  readonly forward: Float32Array;
  readonly backward: Float32Array;
  /** By key: the sum of p over its partners. */
  private readonly expected: Record<Side, Float32Array>;

  constructor({ frequencies, chance }: Copying, learned: WordCounts) {
    const { source, target } = frequencies;
    const keys = source.counts.length;
    this.expected = { source: new Float32Array(keys), target: new Float32Array(keys) };
    const entries: [from: number, to: number, forward: number, backward: number][] = [];
    const add = (from: number, to: number, count: number): void => {
      // A key that one document lacks keeps its entry, since an edit may yet supply it.
      const inSource = source.counts[from] || 0.5;
      const inTarget = target.counts[to] || 0.5;
      const prior = from === to ? PRIOR_SIGHTINGS * chance(from) : 0;
      const ahead =
        (count + prior * Math.min(1, inTarget / inSource)) /
        (learned.inSource[from] + PRIOR_SIGHTINGS);
      const back =
        (count + prior * Math.min(1, inSource / inTarget)) /
        (learned.inTarget[to] + PRIOR_SIGHTINGS);
      if (Math.max(ahead, back) < WEAKEST) return;
      if (target.counts[to] > 0) this.expected.source[from] += ahead;
      if (source.counts[from] > 0) this.expected.target[to] += back;
      entries.push([
        from,
        to,
        (ahead * target.tokens) / inTarget,
        (back * source.tokens) / inSource,
      ]);
    };

    const copies = new Float32Array(keys);
    learned.counts.forEach((count, entry) => {
      const from = learned.sources[entry];
      const to = learned.targets[entry];
      if (from === to) copies[from] = count;
      else if (source.counts[from] > 0 && target.counts[to] > 0) add(from, to, count - DISCOUNT);
    });
    for (let key = 1; key < keys; key++) {
      if (source.counts[key] + target.counts[key] > 0) add(key, key, copies[key]);
    }

    entries.sort((a, b) => a[0] - b[0]);
    this.starts = new Int32Array(keys + 1);
    this.partners = new Int32Array(entries.length);
    this.forward = new Float32Array(entries.length);
    this.backward = new Float32Array(entries.length);
    entries.forEach(([from, to, forward, backward], entry) => {
      this.starts[from + 1]++;
      this.partners[entry] = to;
      this.forward[entry] = forward;
      this.backward[entry] = backward;
    });
    for (let key = 0; key < keys; key++) this.starts[key + 1] += this.starts[key];
  }

  /** Keys from this number on came with an edit, and have no entries. */
  get keys(): number {
    return this.starts.length - 1;
  }

  /** The chance that a token finds no partner in a true link. */
  miss(side: Side, stem: number, sound: number): number {
    const expected = this.expected[side];
    const ofStem = stem < expected.length ? expected[stem] : 0;
    const ofSound = sound < expected.length ? expected[sound] : 0;
    return 1 - Math.min(MAX_EXPECTED, ofStem + ofSound);
  }
}
