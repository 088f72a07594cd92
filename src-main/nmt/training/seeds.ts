import { seededRandom, type Random } from '#main/language/random';

const PURPOSES = ['weights', 'masks', 'pass', 'step', 'share', 'vectors'] as const;

/** A generator for each purpose and occasion, so that a resumed run needs no generator's state. */
export function randomFor(seed: number, purpose: (typeof PURPOSES)[number], occasion = 0): Random {
  const mix = (value: number): number => seededRandom(value)() * 2 ** 32;
  return seededRandom(mix(mix(mix(seed) + PURPOSES.indexOf(purpose)) + occasion));
}
