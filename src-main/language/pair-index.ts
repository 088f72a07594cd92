/** Numbers each distinct pair of 32-bit integers from 0, in a fraction of a Map's time and space. */
export class PairIndex {
  size = 0;
  /** Open addressing, three integers to a slot: first, second, number + 1. */
  private slots = new Int32Array(3 * 256);
  private mask = 255;

  /** The pair's number, or -1. */
  find(first: number, second = 0): number {
    return this.slots[this.locate(first, second) + 2] - 1;
  }

  /** The pair's number, which is the old `size` if the pair is new. */
  add(first: number, second = 0): number {
    const slot = this.locate(first, second);
    if (this.slots[slot + 2] !== 0) return this.slots[slot + 2] - 1;
    this.fill(slot, first, second, ++this.size);
    if (this.size > 0.6 * this.mask) this.grow();
    return this.size - 1;
  }

  private locate(first: number, second: number): number {
    const { slots, mask } = this;
    let hash = Math.imul(first, 0x9e3779b1) ^ second;
    hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
    for (let place = hash ^ (hash >>> 13); ; place++) {
      const slot = 3 * (place & mask);
      if (slots[slot + 2] === 0 || (slots[slot] === first && slots[slot + 1] === second)) {
        return slot;
      }
    }
  }

  private fill(slot: number, first: number, second: number, entry: number): void {
    this.slots[slot] = first;
    this.slots[slot + 1] = second;
    this.slots[slot + 2] = entry;
  }

  private grow(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    this.mask = 2 * this.mask + 1;
    for (let slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2] === 0) continue;
      this.fill(this.locate(old[slot], old[slot + 1]), old[slot], old[slot + 1], old[slot + 2]);
    }
  }
}
