import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Answer, Sheet } from '#main/contract/ratings';
import { krippendorffAlpha } from '#main/language/ratings/agreement';
import { computeResults } from '#main/language/ratings/index';
import { orderFor } from '#main/language/ratings/order';
import { signTest } from '#main/language/ratings/tests';
import scipy from '../fixtures/ratings/scipy.json';
import { analyse, differences, madeUpRatings, type Analysis } from '../support/ratings';

/** One reviewer's answers, by system and then by sentence. */
function rated(reviewer: string, bySystem: Record<string, Answer[]>) {
  return Object.entries(bySystem).flatMap(([system, answers], at) =>
    answers.map((answer, sentence) => {
      return { reviewer, item: 1000 * at + sentence, sentence, systems: [[system]], answer };
    }),
  );
}
const from = (first: number) => Array.from({ length: 10 }, (_, at) => first + at);

it('gives the z-scores and rank-sum p-values that SciPy 1.17 gives', () => {
  (scipy as unknown as Analysis[]).forEach((peer, seed) => {
    const { z, p } = differences(analyse(madeUpRatings(seed)), peer);
    expect(Math.max(...z, ...p)).toBeLessThan(1e-10);
  });
});

it('draws a line only where all above it beat all below it', () => {
  const scores = { c: from(66), a: from(70), d: from(20), b: from(68) };
  const { systems } = computeResults('direct', rated('Asha', scores));
  expect(systems.map(({ system, cluster, ranks }) => [system, cluster, ranks])).toEqual([
    ['a', 1, [1, 2]],
    ['b', 1, [1, 3]],
    ['c', 1, [2, 3]],
    ['d', 2, [4, 4]],
  ]);
});

it('is not moved by how strict a reviewer is', () => {
  const scores = fc.array(fc.integer({ min: 0, max: 40 }), { minLength: 3, maxLength: 12 });
  fc.assert(
    fc.property(scores, scores, (a, b) => {
      const lenient = (own: number[]) => own.map((score) => 2 * score + 20);
      const strict = rated('Asha', { a, b });
      const both = [...strict, ...rated('Bimal', { a: lenient(a), b: lenient(b) })];
      const { systems, agreement } = computeResults('direct', both);
      for (const { system, z } of computeResults('direct', strict).systems) {
        expect(systems.find((each) => each.system === system)?.z).toBeCloseTo(Number(z), 10);
      }
      expect(agreement.alpha ?? 1).toBeCloseTo(1, 10);
    }),
  );
});

it('never parts two systems with the same ratings, or by a reviewer with one score', () => {
  for (const [a, b] of [
    [from(3), from(3)],
    [
      [50, 50],
      [50, 50],
    ],
    [[10], [90]],
  ]) {
    const { systems } = computeResults('direct', rated('Asha', { a, b }));
    expect(systems.map(({ cluster }) => cluster)).toEqual([1, 1]);
    expect(systems.every(({ z }) => Number.isFinite(z))).toBe(true);
  }
});

it('weighs error spans as MQM does, and ranks the fewest points first', () => {
  const errors = (...severities: ('minor' | 'major' | 'critical')[]) =>
    severities.map((severity) => ({ side: 'output' as const, start: 0, end: 1, severity }));
  const ratings = rated('Asha', {
    bad: [errors('critical', 'major'), errors('major')],
    good: [errors(), errors('minor', 'minor')],
  });
  expect(computeResults('spans', ratings).systems).toMatchObject([
    { system: 'good', score: 1 },
    { system: 'bad', score: 15 },
  ]);
});

it('tests preferences by their signs, without the ties', () => {
  const ratings = [1, 1, 1, 1, 1, 1, 1, 1, 0, 0.5].map((answer, item) => {
    return { reviewer: 'Asha', item, sentence: item, systems: [['a'], ['b']], answer };
  });
  expect(computeResults('pairwise', ratings).systems).toMatchObject([
    { system: 'a', score: 85, cluster: 1, pValues: [null, expect.closeTo(10 / 512, 12)] },
    { system: 'b', score: 15, cluster: 2, pValues: [expect.closeTo(511 / 512, 12), null] },
  ]);
  expect(signTest(1000, 1000)).toBeCloseTo(0.50892, 5);
});

it('gives the alphas of the example in Krippendorff (2011)', () => {
  const units = '111 2232 3333 3333 2222 1234 4444 1121 2222 555 11'
    .split(' ')
    .map((unit) => [...unit].map(Number));
  expect(krippendorffAlpha(units, 'nominal')).toBeCloseTo(0.743, 3);
  expect(krippendorffAlpha(units, 'interval')).toBeCloseTo(0.849, 3);
});

it('gives each reviewer every item, in a lasting order and on sides of their own', () => {
  const items = Array.from({ length: 40 }, (_, id) => ({ id, outputs: ['a', 'b'] }));
  const sheet: Sheet = { key: 'k', kind: 'pairwise', from: 'en', to: 'ne', items };
  const [asha, bimal] = ['Asha', 'Bimal'].map((name) => orderFor(sheet, name));
  expect(orderFor(sheet, 'asha')).toEqual(asha);
  expect(bimal.map(({ id }) => id)).not.toEqual(asha.map(({ id }) => id));
  expect(asha.toSorted((a, b) => a.id - b.id)).toMatchObject(items);
  expect(new Set(asha.map(({ flipped }) => flipped)).size).toBe(2);
});
