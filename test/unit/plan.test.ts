import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PRESETS } from '#main/contract/presets';
import { trainingPlan, type TrainingPlan } from '#main/contract/training-plan';
import { seededRandom } from '#main/language/random';
import { createArchitecture } from '#main/nmt/architectures/index';
import { epochBatches } from '#main/nmt/batching';
import { exampleSize } from '#main/nmt/example';
import { drawPass } from '#main/nmt/training/mixture';
import * as planning from '#main/nmt/training/plan';
import { batchShape, checkMemory, LARGEST_TENSOR } from '#main/nmt/training/size';

const minutes = (count: number) => ({ seconds: count * 60, threads: 2 });

function lexicons(size: number) {
  const source = { size, piece: () => '', spell: () => [] };
  return { source, target: source };
}

function choosePlan(
  tokens: number,
  vocabulary: number,
  budget: planning.Budget,
  chosen: Partial<TrainingPlan>,
) {
  const text = planning.chooseTextPlan(0, { vocabulary, ...chosen });
  return planning.choosePlan(tokens, lexicons(vocabulary), budget, { ...chosen, ...text });
}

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
        trainingPlan.parse(
          choosePlan(tokens, planning.chooseVocabulary(tokens * 8), minutes(time), {}),
        );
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
});

test.each(Object.entries(PRESETS))(
  'no tensor of %s comes near the size limit',
  (_, { settings }) => {
    const plan = choosePlan(1e9, 64_000, { epochs: 1 }, { ...settings, batchTokens: 25_000 });
    const architecture = createArchitecture(trainingPlan.parse(plan), lexicons(64_000));
    const { batches, tokens } = batchShape(plan, architecture);
    expect(batches * tokens).toBeCloseTo(25_000 * plan.accumulate);
    expect(2 * tokens * 64_000).toBeLessThanOrEqual(LARGEST_TENSOR);
    for (const { dims } of architecture.parameters)
      expect(dims[0] * dims[1]).toBeLessThanOrEqual(LARGEST_TENSOR);
  },
);

test('a run that cannot fit is refused, and told what would', () => {
  const plan = choosePlan(1e6, 8000, { epochs: 1 }, PRESETS.big.settings);
  expect(() => checkMemory(plan, lexicons(8000), 8e9)).toThrow(
    /can give it 8.0 GB.*"base" would fit/,
  );
  expect(() => checkMemory(plan, lexicons(8000), 64e9)).not.toThrow();
});

test('a pass shows each corpus as often as its weight says, behind its mark', () => {
  const examples = (id: number) =>
    Array.from({ length: 100 }, () => ({ source: [id], target: [id] }));
  const groups = [
    { examples: examples(1), weight: 3 },
    { examples: examples(2), weight: 0.25, mark: 9 },
  ];
  const pass = drawPass(groups, { tokenizers: {} as never, bpeDropout: 0 }, seededRandom(1));
  const count = (source: string) => pass.filter((pair) => String(pair.source) === source).length;
  expect([count('1'), count('9,2'), pass.length]).toEqual([300, 25, 325]);
});

test('a pass holds every example once, in batches within the budget', () => {
  const sentence = fc.array(fc.nat(9), { maxLength: 30 });
  fc.assert(
    fc.property(
      fc.array(fc.record({ source: sentence, target: sentence }), { size: 'medium' }),
      (examples) => {
        const batches = epochBatches(examples, 40, { lengthSlack: 0.5 }, seededRandom(1));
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
