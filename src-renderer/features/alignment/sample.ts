import type { Sample } from '#main/contract/alignment';
import { wilsonInterval } from '#main/language/proportion';

export interface Estimate {
  read: number;
  right: number;
  /** The share that is right, and its interval, in words. */
  share: string;
  interval: string;
}

/** The interval is rounded outwards, so that it never looks narrower than it is. */
export function estimate({ items }: Sample): Estimate {
  const read = items.filter((item) => item.right !== null).length;
  const right = items.filter((item) => item.right).length;
  const [low, high] = wilsonInterval(right, read);
  return {
    read,
    right,
    share: `${Math.round((100 * right) / read)}%`,
    interval: `${Math.floor(100 * low)}% to ${Math.ceil(100 * high)}%`,
  };
}
