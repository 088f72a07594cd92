/**
 * Joins pairs that share a sentence, directly or through other pairs: a union-find over the pairs,
 * and an open-addressed table from each sentence's hash to a pair that has it. A Map of four
 * million hashes would take several times the memory.
 */
export class SentenceGroups {
  private readonly parents: Int32Array;
  private readonly hashes: Float64Array;
  private readonly holders: Int32Array;

  /** A pair may have up to four sentences; the table always keeps a free slot. */
  constructor(pairs: number) {
    this.parents = new Int32Array(pairs).map((_, pair) => pair);
    this.hashes = new Float64Array(Math.ceil(pairs * 4.5) + 1);
    this.holders = new Int32Array(this.hashes.length);
  }

  add(pair: number, sentences: number[]): void {
    const { hashes, holders } = this;
    for (const hash of sentences) {
      if (hash === 0) continue;
      let slot = hash % hashes.length;
      while (hashes[slot] !== 0 && hashes[slot] !== hash) slot = (slot + 1) % hashes.length;
      if (hashes[slot] === 0) [hashes[slot], holders[slot]] = [hash, pair];
      else this.parents[this.groupOf(pair)] = this.groupOf(holders[slot]);
    }
  }

  /** The one pair that stands for the group. */
  groupOf(pair: number): number {
    const { parents } = this;
    for (; parents[pair] !== pair; pair = parents[pair]) parents[pair] = parents[parents[pair]];
    return pair;
  }
}
