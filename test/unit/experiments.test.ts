import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { experimentKind, experimentRequest, type Variant } from '#main/contract/experiments';
import { trainingRequest, type TrainingPoint } from '#main/contract/training';
import type { TrainingPlan } from '#main/contract/training-plan';
import { designRuns } from '#main/features/experiments/design';
import { conclude, measureOf } from '#main/features/experiments/findings';
import { overfittingSince } from '#renderer/features/training/overfitting.ts';

const PLAN = { architecture: 'transformer', width: 96, tokenizer: 'bpe', bpeDropout: 0.1 };
const design = (request: object, plan: object = PLAN) =>
  designRuns(
    { ...experimentRequest.parse({ name: 'x', ...request }), from: 'en', to: 'ne' },
    plan as TrainingPlan,
  ).map((run) => run.request);

describe('design', () => {
  test('tokenizers are compared on one plan, and only BPE drops merges', () => {
    expect(design({ kind: 'tokenizers' })).toMatchObject([
      { name: 'x-bpe', tokenizer: 'bpe', width: 96, bpeDropout: 0.1 },
      { name: 'x-unigram', tokenizer: 'unigram', width: 96, bpeDropout: 0 },
      { name: 'x-wordpiece', tokenizer: 'wordpiece', width: 96, bpeDropout: 0 },
      { name: 'x-wordpunct', tokenizer: 'wordpunct', width: 96, bpeDropout: 0 },
    ]);
  });

  test('a smaller share gets more passes, so that each trains as long', () => {
    const runs = design({ kind: 'data', epochs: 3, share: 0.5 });
    expect(runs.map(({ share, epochs }) => [share, epochs])).toEqual([
      [0.0625, 24],
      [0.125, 12],
      [0.25, 6],
      [0.5, 3],
    ]);
  });

  test('every run is a valid request with a name of its own', () => {
    const request = fc.record({
      kind: fc.constantFrom(...experimentKind.options),
      name: fc.constantFrom('x', 'न'.repeat(50)),
      seeds: fc.integer({ min: 2, max: 10 }),
      seed: fc.constantFrom(0, 7, 2 ** 32 - 1),
      epochs: fc.constantFrom(undefined, 1, 10_000),
    });
    fc.assert(
      fc.property(request, (each) => {
        const runs = design(each).map((run) => trainingRequest.parse(run));
        expect(new Set(runs.map(({ name }) => name)).size).toBe(runs.length);
        expect(new Set(runs.map(({ seed }) => seed)).size).toBe(each.seeds);
      }),
    );
  });

  test('what cannot vary is refused', () => {
    expect(() => design({ kind: 'seeds', seeds: 1 })).toThrow(/two seeds/);
    expect(() => design({ kind: 'tokenizers', parent: 'fi' })).toThrow(/parent's tokenizer/);
    expect(() => design({ kind: 'tokenizers' }, { architecture: 'char' })).toThrow(/whole words/);
  });
});

describe('findings', () => {
  const variant = (label: string, scores: number[], pairs = 100) =>
    ({
      label,
      runs: scores.map(() => ({})),
      measures: { devChrf: measureOf(scores), pairs: measureOf([pairs]) },
    }) as Variant;
  const curve = (...scores: number[]) =>
    conclude(
      'data',
      scores.map((score, at) => variant('', [score], 1000 * 2 ** at)),
    );

  test('the spread is the sample standard deviation', () => {
    expect(measureOf([1, 3, 5])).toEqual({ mean: 3, spread: 2, runs: 3 });
    expect(measureOf([4])?.spread).toBeNull();
  });

  test('a lead counts only if the seeds cannot explain it', () => {
    const finding = (unigram: number[], bpe: number[]) =>
      conclude('tokenizers', [variant('BPE', bpe), variant('Unigram', unigram)]).finding;
    expect(finding([31], [30])).toMatch(/^Unigram scores highest, 1.00 .* One seed cannot tell/);
    expect(finding([31, 32, 33], [29, 30, 31])).toMatch(/could explain/);
    expect(finding([32, 33, 34], [29, 30, 31])).toMatch(/more than the seeds/);
  });

  test('a rising curve is extended by one doubling, and a flat one is not', () => {
    expect(curve(5, 20, 24, 28).forecast).toEqual({ pairs: 16_000, chrf: 32 });
    expect(curve(5, 20, 30, 32).forecast?.chrf).toBe(34);
    expect(curve(40, 60, 80, 99).forecast?.chrf).toBe(100);
    expect(curve(33, 20, 31, 14).finding).toMatch(/too far to be trusted/);
    expect(curve(5, 20, 30, 29)).toEqual({
      finding: expect.stringMatching(/4,000 to 8,000 pairs lost 1.0.*buy little/),
      forecast: null,
    });
  });

  test('nothing is concluded while a run is missing', () => {
    const partial = { ...variant('3 seeds', [30, 31]), runs: [{}, {}, {}] } as Variant;
    expect(conclude('seeds', [partial]).finding).toBeNull();
  });
});

test.each([
  ['memorising', [3, 2, 2.2, 2.5], [20, 30, 30, 29], 2],
  ['still learning', [3, 2.5, 2.2, 2], [20, 25, 28, 30], undefined],
  ['one bad score', [3, 2.2, 2, 2.5], [20, 30, 30, 29], undefined],
  ['a rising loss with better translations', [3, 2, 2.2, 2.5], [20, 30, 31, 33], undefined],
])('the warning of overfitting: %s', (_, losses, scores, epoch) => {
  const points = losses.map((loss, at) => ({
    epoch: at + 1,
    loss: 3 / (at + 1),
    dev: { perplexity: Math.exp(loss), chrf: scores[at] },
  })) as TrainingPoint[];
  expect(overfittingSince(points)?.epoch).toBe(epoch);
  // A run whose training loss rises too has diverged.
  expect(
    overfittingSince(points.map((point) => ({ ...point, loss: point.epoch }))),
  ).toBeUndefined();
});
