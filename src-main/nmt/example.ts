import type { Sides } from '#main/contract/models';
import type { Sentence } from './packing';

export type Example = Sides<Sentence>;

/** The mean of both sides, end marks included. */
export function exampleSize({ source, target }: Example): number {
  return (source.length + target.length) / 2 + 1;
}

/** The tokens to predict, end marks included. */
export function targetTokens(examples: Example[]): number {
  return examples.reduce((sum, { target }) => sum + target.length + 1, 0);
}
