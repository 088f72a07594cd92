/** z-scores and rank-sum p-values against SciPy's. WRITE_FIXTURE=1 renews the unit test's figures. */
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { analyse, differences, madeUpRatings, type Analysis } from '../../support/ratings';
import { python } from '../harness';

const REVIEWS = 240;
const IN_FIXTURE = 16;

export function run() {
  const reviews = Array.from({ length: REVIEWS }, (_, seed) => madeUpRatings(seed));
  const script = fileURLToPath(new URL('../peers/scipy_ratings.py', import.meta.url));
  const peer: Analysis[] = JSON.parse(python([script], { input: JSON.stringify(reviews) }).stdout);
  const found = reviews.map((ratings, at) => differences(analyse(ratings), peer[at]));
  console.log(`${REVIEWS} generated reviews, ${reviews.flat().length} ratings`);
  for (const figure of ['z', 'p'] as const) {
    const all = found.flatMap((each) => each[figure]);
    const largest = Math.max(...all).toExponential(1);
    console.log(`  ${figure}: the largest of ${all.length} differences from SciPy is ${largest}`);
  }
  if (!process.env.WRITE_FIXTURE) return;
  const fixture = new URL('../../fixtures/ratings/scipy.json', import.meta.url);
  writeFileSync(fixture, JSON.stringify(peer.slice(0, IN_FIXTURE)));
}
