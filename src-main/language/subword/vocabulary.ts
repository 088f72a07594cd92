import * as z from 'zod';

/** Ends a sentence, starts the decoder, and fills the padding row. */
export const END = 0;
export const FIRST_BYTE = 1;
export const FIRST_CHARACTER = FIRST_BYTE + 256;

/** Ids run: the end mark, 256 bytes, the characters, then one for each merge. */
export const bpeVocabulary = z.object({
  type: z.literal('bpe'),
  characters: z.array(z.string()),
  merges: z.array(z.tuple([z.int(), z.int()])),
});
export type BpeVocabulary = z.infer<typeof bpeVocabulary>;

/** One number for two ids, which stay under 2^16. */
export function pairKey(left: number, right: number): number {
  return (left << 16) | right;
}

/** Replaces each `left, right` in `symbols` by `merged`, in place, from the left. */
export function mergePair(symbols: number[], left: number, right: number, merged: number): void {
  let length = 0;
  for (let index = 0; index < symbols.length; index++) {
    const matches = symbols[index] === left && symbols[index + 1] === right;
    symbols[length++] = matches ? merged : symbols[index];
    if (matches) index++;
  }
  symbols.length = length;
}
