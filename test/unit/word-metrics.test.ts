import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wordNetFor } from '#main/features/evaluation/english';
import { corpusScore, learnAmFm, measure } from '#main/language/metrics/index';
import { seededRandom, shuffle } from '#main/language/random';
import { toyPairs } from '../e2e/support/toy-corpus';
import { pairs } from '../fixtures/metrics/peers.json';

const english = { wordNet: await wordNetFor('en-GB') };
const [outputs, references] = [
  pairs.map((pair) => pair.output),
  pairs.map((pair) => pair.reference),
];

test.each(['ter', 'ribes', 'meteor'] as const)(
  '%s agrees with its peer on long, scrambled lines',
  (metric) => {
    expect(measure(metric, outputs, [references]).sentenceScores).toEqual(
      pairs.map((pair) => expect.closeTo(pair[metric], 5)),
    );
  },
);

test('TER counts a moved run as one edit, and never more edits than words', () => {
  expect(corpusScore('ter', ['d e a b c'], ['A b c d e'])).toBe(20);
  const words = fc.array(fc.constantFrom('a', 'b', 'c'), { minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(words, words, (output, reference) => {
      const [edits] = measure('ter', [output.join(' ')], [[reference.join(' ')]]).statistics;
      expect(edits).toBeGreaterThanOrEqual(Math.abs(output.length - reference.length));
      expect(edits).toBeLessThanOrEqual(Math.max(output.length, reference.length));
      expect(edits === 0).toBe(output.join() === reference.join());
    }),
  );
});

test('METEOR matches stems and synonyms in English alone', async () => {
  const score = (output: string, knowledge: object) =>
    measure('meteor', [output], [['she buys large cars']], {}, knowledge).score;
  const whole = 100 * (1 - 0.5 / 4 ** 3);
  expect(score('She buying large car', english)).toBe(whole);
  expect(score('she purchased big automobiles', english)).toBe(whole);
  expect(score('she sold tiny boats', english)).toBe(12.5);
  expect(score('she purchased big automobiles', { wordNet: await wordNetFor('de') })).toBe(12.5);
});

test.each(['ter', 'meteor', 'ribes'] as const)(
  '%s refuses a whole book as one segment',
  (metric) => {
    expect(() => corpusScore(metric, ['a', 'a '.repeat(20_000)], ['a', 'a'])).toThrow(
      'Segment 2 passes the limit of 30,000 characters',
    );
  },
);

describe('AM-FM', async () => {
  const random = seededRandom(1);
  const text = shuffle(
    toyPairs.map(({ target }) => target),
    random,
  );
  const [held, learned] = [text.slice(0, 50), text.slice(50)];
  const amfm = await learnAmFm([learned], 'project', held);
  const score = (lines: string[], model = amfm) =>
    measure('amfm', lines, [held], {}, { amfm: model });
  const real = held.map((line) => line.replace(/^\S+/, 'राजाले'));

  test('ranks a near miss above shuffled words and above wrong sentences', () => {
    const shuffled = real.map((line) => shuffle(line.split(' '), random).join(' '));
    expect(score(held).score).toBe(100);
    expect(score(real).score).toBeGreaterThan(score(shuffled).score + 20);
    expect(score(real).score).toBeGreaterThan(score(learned.slice(0, 50)).score + 20);
  });

  test('depends on the text that it learned from, and not on its order', async () => {
    expect(score(real, await learnAmFm([learned.toReversed()], 'project', held))).toEqual(
      score(real),
    );
    expect(score(real, await learnAmFm([learned.slice(1)], 'project', held)).signature).not.toBe(
      score(real).signature,
    );
  });

  test('stays within 0 to 100 with next to nothing to learn from', async () => {
    const line = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('a b', 'b a', 'a a a', 'a b c', ''),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(line, line), { minLength: 1 }), async (lines) => {
        const [own, others] = [0, 1].map((side) => lines.map((pair) => pair[side]));
        const result = measure(
          'amfm',
          own,
          [others],
          {},
          { amfm: await learnAmFm([], 'project', others) },
        );
        expect(result.signature).toContain('data:references-');
        for (const each of result.sentenceScores) expect(each >= 0 && each <= 100).toBe(true);
      }),
    );
  });
});
