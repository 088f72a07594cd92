import type { Sheet, SheetItem } from '#main/contract/ratings';
import { hashText } from '../hash';
import { seededRandom, shuffle } from '../random';

/** `flipped`: a pairwise item's second output is shown first. */
export type Turn = SheetItem & { flipped: boolean };

/** A reviewer's own order, which is the same each time they come back. */
export function orderFor({ key, kind, items }: Sheet, reviewer: string): Turn[] {
  const random = seededRandom(hashText(key + reviewer.toLowerCase()));
  return shuffle([...items], random).map((item) => ({
    ...item,
    flipped: kind === 'pairwise' && random() < 0.5,
  }));
}
