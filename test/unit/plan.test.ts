import fc from 'fast-check';
import { expect, test } from 'vitest';
import { trainingPlan } from '#main/contract/training';
import { seededRandom } from '#main/language/random';
import { epochBatches, exampleSize } from '#main/nmt/batching';
import { choosePlan, chooseVocabulary } from '#main/nmt/training/plan';

const minutes = (count: number) => ({ seconds: count * 60, threads: 2 });

test('more time and more text give a larger model; more passes give more dropout', () => {
  const quick = choosePlan(500_000, 4000, minutes(1), {});
  const slow = choosePlan(500_000, 4000, minutes(30), {});
  expect(slow.encoderLayers).toBeGreaterThan(quick.encoderLayers);
  expect(slow.dropout).toBeGreaterThan(quick.dropout);
  expect(choosePlan(20_000_000, 16_000, minutes(3000), {}).width).toBeGreaterThan(slow.width);
  expect(choosePlan(10_000, 1000, minutes(3000), {}).width).toBe(quick.width);
});

test('every corpus and time gets a valid plan', () => {
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 1e9 }),
      fc.integer({ min: 1, max: 40_000 }),
      (tokens, time) => {
        trainingPlan.parse(choosePlan(tokens, chooseVocabulary(tokens * 8), minutes(time), {}));
      },
    ),
  );
});

test('what the user chose stands, unless it cannot work', () => {
  expect(
    choosePlan(1000, 500, { epochs: 1 }, { width: 64, dropout: 0, heads: undefined }),
  ).toMatchObject({ width: 64, dropout: 0, heads: 4 });
  expect(() => choosePlan(1000, 500, { epochs: 1 }, { heads: 5 })).toThrow(
    /multiple of the number of heads/,
  );
  expect(() => choosePlan(1000, 64_000, { epochs: 1 }, { batchTokens: 16_000 })).toThrow(
    /at most 2097 tokens/,
  );
});

test('a pass holds every example once, in batches within the budget', () => {
  const sentence = fc.array(fc.nat(9), { maxLength: 30 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ source: sentence, target: sentence }), { size: 'medium' }),
      (examples) => {
        const batches = epochBatches(examples, 40, seededRandom(1));
        expect(
          batches
            .flat()
            .map((example) => examples.indexOf(example as never))
            .sort((a, b) => a - b),
        ).toEqual([...examples.keys()]);
        for (const batch of batches)
          expect(batch.reduce((sum, example) => sum + exampleSize(example), 0)).toBeLessThanOrEqual(
            40,
          );
      },
    ),
  );
});
