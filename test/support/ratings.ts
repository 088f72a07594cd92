import { seededRandom } from '#main/language/random';
import { computeResults } from '#main/language/ratings/index';

export type MadeUpRating = [reviewer: string, system: string, sentence: number, score: number];
/** By system: its mean z-score, and the p-value that it is better than each other one. */
export type Analysis = Record<string, { z: number; p: Record<string, number> }>;

/** Reviewers of differing strictness, who skip some items. Odd seeds use a scale of 1 to 5. */
export function madeUpRatings(seed: number) {
  const random = seededRandom(seed);
  const sentences = [5, 8, 30, 200][(seed >> 1) % 4];
  const [lowest, highest] = seed % 2 ? [1, 5] : [0, 100];
  const qualities = Array.from({ length: 2 + (seed % 3) }, () => 0.3 * random());
  const ratings: MadeUpRating[] = [];
  for (let reviewer = 0; reviewer <= seed % 5; reviewer++) {
    const leniency = 0.3 * random();
    qualities.forEach((quality, system) => {
      for (let sentence = 0; sentence < sentences; sentence++) {
        const share = Math.min(1, leniency + quality + 0.7 * random());
        const score = lowest + Math.round(share * (highest - lowest));
        if (random() < 0.9) ratings.push([`r${reviewer}`, `s${system}`, sentence, score]);
      }
    });
  }
  return ratings;
}

export function analyse(ratings: MadeUpRating[]): Analysis {
  const { systems } = computeResults(
    'direct',
    ratings.map(([reviewer, system, sentence, answer], item) => {
      return { reviewer, item, sentence, systems: [[system]], answer };
    }),
  );
  return Object.fromEntries(
    systems.map(({ system, z, pValues }) => {
      const p = pValues.flatMap((value, at) =>
        value === null ? [] : [[systems[at].system, value]],
      );
      return [system, { z: Number(z), p: Object.fromEntries(p) }];
    }),
  );
}

/** How far each z-score and each p-value is from the peer's. */
export function differences(own: Analysis, peer: Analysis) {
  const systems = Object.entries(peer);
  return {
    z: systems.map(([name, { z }]) => Math.abs(own[name].z - z)),
    p: systems.flatMap(([name, { p }]) =>
      Object.entries(p).map(([rival, value]) => Math.abs(own[name].p[rival] - value)),
    ),
  };
}
