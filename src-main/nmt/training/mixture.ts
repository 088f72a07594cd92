import { bySide, type Sides } from '#main/contract/models';
import type { Random } from '#main/language/random';
import type { Tokenizer } from '#main/language/subword/index';
import { exampleSize, type Example } from '../example';
import { MAX_POSITIONS } from '../packing';

/** Examples that a pass shows equally often. */
export interface Group {
  examples: Example[];
  /** How often, on average. */
  weight: number;
  /** Goes before each source. */
  mark?: number;
}

/** On one side, on average. */
export function tokensInPass(groups: Group[]): number {
  const tokens = ({ examples }: Group): number =>
    examples.reduce((sum, example) => sum + exampleSize(example), 0);
  return groups.reduce((sum, group) => sum + tokens(group) * group.weight, 0);
}

/** Draws one pass. With `bpeDropout`, its sentences are cut into subwords anew. */
export function drawPass(
  groups: Group[],
  { tokenizers, bpeDropout }: { tokenizers: Sides<Tokenizer>; bpeDropout: number },
  random: Random,
): Example[] {
  const recut = (example: Example): Example =>
    bySide((side) => {
      const tokenizer = tokenizers[side];
      const text = tokenizer.decode(Array.from(example[side]));
      const ids = tokenizer.sample?.(text, bpeDropout, random);
      return ids && ids.length < MAX_POSITIONS - 1 ? ids : example[side];
    });
  const pass: Example[] = [];
  for (const { examples, weight, mark } of groups) {
    // Evenly spaced from a random start, and never fewer than one.
    let owed = random();
    const share = Math.max(weight, 1 / examples.length);
    for (const example of examples) {
      for (owed += share; owed >= 1; owed--) {
        const { source, target } = bpeDropout > 0 ? recut(example) : example;
        pass.push({ source: mark ? [mark, ...Array.from(source)] : source, target });
      }
    }
  }
  return pass;
}
