import type { TextPair } from '#main/contract/corpus';
import { seededRandom } from '#main/language/random';

export const FAULTS = ['misaligned', 'slipped', 'truncated', 'wrong language', 'copied'] as const;
export type Fault = (typeof FAULTS)[number];
export interface SpoiledPair extends TextPair {
  fault?: Fault;
}

/**
 * Spoils a share of the targets, in equal parts by each fault. Slips come in runs of 5 to 20
 * lines; a truncated line keeps 30 to 70% of its words; `foreign` gives a line in a third language.
 */
export function spoil(
  clean: TextPair[],
  foreign: (index: number) => string,
  seed: number,
  share = 0.2,
) {
  const random = seededRandom(seed);
  const pick = (count: number) => Math.floor(random() * count);
  const pairs: SpoiledPair[] = clean.map((pair) => ({ ...pair }));
  const quota = Math.round((clean.length * share) / FAULTS.length);
  const set = (index: number, fault: Fault, target: string) => {
    if (pairs[index].fault || target === clean[index].target) return 0;
    Object.assign(pairs[index], { target, fault });
    return 1;
  };
  for (let done = 0; done < quota;) {
    const length = Math.min(5 + pick(16), Math.max(5, quota - done));
    const start = 1 + pick(clean.length - length - 2);
    const offset = random() < 0.5 ? 1 : -1;
    if (pairs.slice(start, start + length).some(({ fault }) => fault)) continue;
    for (let index = start; index < start + length; index++) {
      done += set(index, 'slipped', clean[index + offset].target);
    }
  }
  const targets: [Fault, (index: number) => string][] = [
    ['misaligned', () => clean[pick(clean.length)].target],
    [
      'truncated',
      (index) => {
        const words = clean[index].target.split(' ');
        return words.slice(0, Math.max(1, words.length * (0.3 + 0.4 * random()))).join(' ');
      },
    ],
    ['wrong language', foreign],
    ['copied', (index) => clean[index].source],
  ];
  for (const [fault, target] of targets) {
    for (let done = 0; done < quota;) {
      const index = pick(clean.length);
      done += set(index, fault, target(index));
    }
  }
  return pairs;
}
