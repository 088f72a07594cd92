import type { Corpus } from '#main/contract/corpus';
import { corpusIdOf, readPairForms } from '#main/features/corpus/index';
import { seededRandom, shuffle } from '#main/language/random';
import type { Store } from '#main/store/store';
import { SentenceGroups } from './groups';
import { sentenceHashes, type HeldOutSentences } from './overlap';

/** A group may fill a tenth of a set at most, or be as large as one verse with its translations. */
const LARGEST_SHARE = 0.1;
const ALWAYS_SMALL_ENOUGH = 30;

export interface Draw {
  /** The ids of the pairs for the set: distinct, and with text on both sides. */
  members: number[];
  /** The ids of all pairs in their groups, which training must do without. */
  taken: number[];
}

/** The kept pairs of some corpora, from which whole groups are drawn at random, each once. */
export class Pool {
  /** How many pairs are left for training: not drawn, and sharing no sentence with any set. */
  remaining = 0;
  private count = 0;
  private readonly ids: Float64Array;
  /** Equal for duplicates, and 0 where a side has no letters or digits. */
  private readonly identities: Float64Array;
  private readonly isCopy: Uint8Array;
  /** Set at the pair that stands for a group, if the group touches a set or has been drawn. */
  private readonly closed: Uint8Array;
  /** Links each group's pairs, from the one that stands for it to -1. */
  private readonly next: Int32Array;
  private order = new Int32Array();

  private constructor(capacity: number) {
    this.ids = new Float64Array(capacity);
    this.identities = new Float64Array(capacity);
    this.isCopy = new Uint8Array(capacity);
    this.closed = new Uint8Array(capacity);
    this.next = new Int32Array(capacity).fill(-1);
  }

  static async read(
    store: Store,
    corpora: Corpus[],
    heldOut: HeldOutSentences,
    seed: number,
    onProgress?: (fraction: number) => void,
  ): Promise<Pool> {
    const capacity = corpora.reduce((sum, { size }) => sum + size, 0);
    const pool = new Pool(capacity);
    const groups = new SentenceGroups(capacity);
    for (const corpus of corpora) {
      for await (const pairs of readPairForms(store, corpus)) {
        for (const pair of pairs) {
          const hashes = sentenceHashes(pair);
          groups.add(pool.count, hashes);
          pool.add(
            pair[0],
            hashes,
            hashes.some((hash) => heldOut.has(hash)),
          );
        }
        onProgress?.(pool.count / capacity);
      }
    }
    pool.link(groups, seed);
    return pool;
  }

  /** How many kept pairs these corpora have. */
  sizeOf(corpora: Corpus[]): number {
    const wanted = new Set(corpora.map(({ id }) => id));
    return this.ids.reduce((sum, id) => sum + Number(wanted.has(corpusIdOf(id))), 0);
  }

  /**
   * Draws about `size` pairs of these corpora, and always leaves some for training. Groups that
   * fit come first; an overshooting group or an untranslated copy serves only if nothing else does.
   */
  draw(corpora: Corpus[], size: number): Draw {
    const wanted = new Set(corpora.map(({ id }) => id));
    const largest = Math.max(ALWAYS_SMALL_ENOUGH, size * LARGEST_SHARE);
    const draw: Draw = { members: [], taken: [] };
    for (const lastResort of [false, true]) {
      if (lastResort && draw.members.length >= size / 2) break;
      for (const group of this.order) {
        if (draw.members.length >= size) break;
        if (this.closed[group]) continue;
        const pairs = this.pairsOf(group);
        if (pairs.length > Math.min(this.remaining / 2, lastResort ? Infinity : largest)) continue;
        const members = this.distinct(
          pairs.filter(
            (pair) => wanted.has(corpusIdOf(this.ids[pair])) && (lastResort || !this.isCopy[pair]),
          ),
        );
        if (members.length === 0) continue;
        if (!lastResort && draw.members.length + members.length > size) continue;
        for (const pair of members) draw.members.push(this.ids[pair]);
        for (const pair of pairs) draw.taken.push(this.ids[pair]);
        this.closed[group] = 1;
        this.remaining -= pairs.length;
      }
    }
    return draw;
  }

  private add(id: number, [source, target]: number[], overlaps: boolean): void {
    const pair = this.count++;
    this.ids[pair] = id;
    this.identities[pair] = source && target && source + target * Math.SQRT1_2;
    this.isCopy[pair] = Number(source === target);
    this.closed[pair] = Number(overlaps);
    this.remaining += Number(!overlaps);
  }

  private link(groups: SentenceGroups, seed: number): void {
    const { next, closed } = this;
    const leaders: number[] = [];
    for (let pair = 0; pair < this.count; pair++) {
      const group = groups.groupOf(pair);
      if (group === pair) leaders.push(pair);
      else [next[pair], next[group]] = [next[group], pair];
      closed[group] |= closed[pair];
    }
    this.order = shuffle(Int32Array.from(leaders), seededRandom(seed));
  }

  private pairsOf(group: number): number[] {
    const pairs: number[] = [];
    for (let pair = group; pair !== -1; pair = this.next[pair]) pairs.push(pair);
    return pairs.sort((a, b) => a - b);
  }

  private distinct(pairs: number[]): number[] {
    const seen = new Set([0]);
    return pairs.filter((pair) => seen.size < seen.add(this.identities[pair]).size);
  }
}
