import { BEST_SCORE } from '#main/contract/cleaning';
import { clamp } from '../statistics';

/** Rounds down onto the scale that every rule shares. */
export function toScore(value: number): number {
  return clamp(Math.floor(value), 0, BEST_SCORE);
}

/** The Dice coefficient of two multisets: 1 if they are equal, and 0 if they share nothing. */
export function overlap<Item>(first: Item[], second: Item[]): number {
  if (first.length + second.length === 0) return 1;
  let shared = 0;
  // Searching a short list is faster than building a table of it.
  if (first.length * second.length <= 2500) {
    const left: (Item | undefined)[] = second.slice();
    for (const item of first) {
      const at = left.indexOf(item);
      if (at < 0) continue;
      left[at] = undefined;
      shared++;
    }
  } else {
    const left = new Map<Item, number>();
    for (const item of second) left.set(item, (left.get(item) ?? 0) + 1);
    for (const item of first) {
      const count = left.get(item);
      if (!count) continue;
      left.set(item, count - 1);
      shared++;
    }
  }
  return (2 * shared) / (first.length + second.length);
}
