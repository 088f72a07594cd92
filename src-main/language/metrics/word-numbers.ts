import type { Tokenizer } from './tokenizers';

/** Numbers the words of one segment's texts, giving equal words equal numbers. */
export class WordNumbers {
  /** Open-addressed: each slot holds a word's number, from 1. */
  private table = new Int32Array(0);
  private shift = 0;
  private count = 0;
  /** By number, where the word was first seen. */
  private readonly lines = [''];
  private readonly starts = [0];
  private readonly lengths = [0];
  private numbers: number[] = [];

  constructor(private readonly tokenizer: Tokenizer) {}

  of(texts: string[]): number[][] {
    // There are no more words than characters, so a slot always stays free.
    this.shift = Math.clz32(texts.reduce((sum, { length }) => sum + length, 1));
    const slots = 1 << (32 - this.shift);
    if (this.table.length < slots) this.table = new Int32Array(slots);
    else this.table.fill(0, 0, slots);
    this.count = 0;
    // Not `map`, whose arrays change kind once it is optimised, and so slow every caller down.
    const all: number[][] = [];
    for (const text of texts) {
      all.push((this.numbers = []));
      this.tokenizer(text, this.add);
    }
    return all;
  }

  private readonly add = (line: string, start: number, end: number): void => {
    const { table, shift } = this;
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ line.charCodeAt(at), 0x9e3779b1);
    let slot = hash >>> shift;
    while (table[slot] !== 0 && !this.matches(table[slot], line, start, end - start)) {
      slot = (slot + 1) & (-1 >>> shift);
    }
    if (table[slot] === 0) {
      const number = (table[slot] = ++this.count);
      this.lines[number] = line;
      this.starts[number] = start;
      this.lengths[number] = end - start;
    }
    this.numbers.push(table[slot]);
  };

  private matches(number: number, line: string, start: number, length: number): boolean {
    if (this.lengths[number] !== length) return false;
    const known = this.lines[number];
    const from = this.starts[number];
    for (let at = 0; at < length; at++) {
      if (known.charCodeAt(from + at) !== line.charCodeAt(start + at)) return false;
    }
    return true;
  }
}
