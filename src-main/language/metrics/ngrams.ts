const FIELDS = 4;
const PARENT = 0;
const SYMBOL = 1;
/** How often the n-gram occurs in the output; 0 marks a free slot. */
const COUNT = 2;
/** How many of those occurrences the present reference has matched. */
const MATCHED = 3;
const ROOT = -1;

/**
 * The n-grams of one output, as a trie in an open-addressed table: an n-gram's id is its slot,
 * found from its prefix's id and its last symbol. No n-gram is ever built as a string, and a walk
 * along a reference ends at its first miss.
 */
export class NgramMatcher {
  private table = new Int32Array(0);
  /** For each slot, the most occurrences that any one reference has matched. */
  private credited = new Int32Array(0);
  private slots = 0;
  private shift = 0;

  constructor(private readonly maxOrder: number) {}

  setOutput(symbols: number[]): void {
    this.clear(symbols.length * this.maxOrder);
    const { table, maxOrder } = this;
    for (let start = 0; start < symbols.length; start++) {
      const end = Math.min(start + maxOrder, symbols.length);
      for (let index = start, parent = ROOT; index < end; index++) {
        const at = this.find(parent, symbols[index]);
        table[at + PARENT] = parent;
        table[at + SYMBOL] = symbols[index];
        table[at + COUNT]++;
        parent = at;
      }
    }
  }

  /** Matches by order, each n-gram clipped to its largest count in any one of the references. */
  matches(references: number[][]): number[] {
    const { table, credited, maxOrder } = this;
    const matches = new Array<number>(maxOrder).fill(0);
    credited.fill(0, 0, this.slots);
    for (const symbols of references) {
      const touched: number[] = [];
      for (let start = 0; start < symbols.length; start++) {
        const end = Math.min(start + maxOrder, symbols.length);
        for (let index = start, at = ROOT; index < end; index++) {
          at = this.find(at, symbols[index]);
          if (table[at + COUNT] === 0) break;
          if (table[at + MATCHED] === table[at + COUNT]) continue;
          touched.push(at);
          if (++table[at + MATCHED] > credited[at / FIELDS]) {
            credited[at / FIELDS]++;
            matches[index - start]++;
          }
        }
      }
      for (const at of touched) table[at + MATCHED] = 0;
    }
    return matches;
  }

  /** Where the n-gram is in `table`, or the free slot where it would go. */
  private find(parent: number, symbol: number): number {
    const { table } = this;
    const mask = this.slots * FIELDS - 1;
    const hash = Math.imul(Math.imul(parent, 0x85ebca6b) ^ symbol, 0x9e3779b1);
    let at = (hash >>> this.shift) * FIELDS;
    while (
      table[at + COUNT] !== 0 &&
      (table[at + PARENT] !== parent || table[at + SYMBOL] !== symbol)
    ) {
      at = (at + FIELDS) & mask;
    }
    return at;
  }

  /** Uses only as much of the table as keeps it under half full, so one long line slows no other. */
  private clear(ngrams: number): void {
    this.shift = Math.clz32(2 * ngrams + 1);
    this.slots = 1 << (32 - this.shift);
    if (this.credited.length < this.slots) {
      this.table = new Int32Array(this.slots * FIELDS);
      this.credited = new Int32Array(this.slots);
    } else {
      this.table.fill(0, 0, this.slots * FIELDS);
    }
  }
}

export function ngramCount(length: number, order: number): number {
  return Math.max(0, length - order + 1);
}
