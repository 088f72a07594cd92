import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { floatProduct } from '#main/graph/products';
import { END } from '#main/language/subword/index';
import { SPELL, STOP } from '#main/nmt/marks';
import { Scorer } from '#main/nmt/scorer';
import { beamSearch } from '#main/nmt/search/beam-search';
import { translationRules } from '#main/nmt/search/rules';
import { TINY_KINDS, tinyModel, type TinyKind } from '../support/engine';

async function load(kind: TinyKind) {
  const { architecture, weights, size } = tinyModel(kind, 5, 5);
  const frozen = { weights, product: floatProduct, machine: { threads: 1 } };
  const decoder = await architecture.createDecoder(frozen);
  return { decoder, scorer: await Scorer.create(architecture, frozen), size };
}

const batchOf = (token: fc.Arbitrary<number[]>) =>
  fc.array(
    fc.array(token, { maxLength: 7 }).map((tokens) => tokens.flat()),
    { minLength: 1, maxLength: 4 },
  );
const batch = batchOf(fc.constantFrom([1], [2], [3], [4]));
const words = batchOf(fc.constantFrom([STOP + 1], [STOP + 6], [2], [SPELL, 1, 2, STOP]));

describe.each(TINY_KINDS)('%s', async (kind) => {
  const { decoder, scorer, size } = await load(kind);
  const sourcesOfKind = kind === 'char' ? words : batch;

  test('step-by-step decoding gives every hypothesis the probability of the full forward pass', async () => {
    let spelledWords = 0;
    await fc.assert(
      fc.asyncProperty(sourcesOfKind, async (sources) => {
        const step = await decoder.start(sources);
        const endings: { source: number[]; target: number[]; logProbability: number }[] = [];
        // Sentences end at different times, so the search reorders rows and drops sentences.
        const rules = sources.map((source) => ({
          maxLength: source.length + 2,
          allows: () => true,
        }));
        const count = Math.min(size, STOP + 1);
        await beamSearch(
          async (rows) => {
            const candidates = await step(rows, count);
            rows.forEach(({ tokens, sentence, logProbability }, index) => {
              const own = candidates.tokens.subarray(index * count, (index + 1) * count);
              const midWord = tokens.lastIndexOf(SPELL) > tokens.lastIndexOf(STOP);
              if (midWord || !own.includes(END)) return;
              spelledWords += Number(tokens.includes(SPELL));
              logProbability += candidates.logProbabilities[index * count + own.indexOf(END)];
              endings.push({ source: sources[sentence], target: tokens, logProbability });
            });
            return candidates;
          },
          rules,
          { beam: 3, lengthPenalty: 1 },
        );
        expect(await scorer.score(endings)).toEqual(
          endings.map(({ logProbability }) => expect.closeTo(logProbability, 3)),
        );
      }),
      { numRuns: 20 },
    );
    expect(spelledWords > 0).toBe(kind === 'char');
  });

  test('a sentence is translated the same alone and in a batch', () =>
    fc.assert(
      fc.asyncProperty(sourcesOfKind, async (sources) => {
        const search = async (some: number[][]) => {
          const rules = some.map((source) => translationRules(source, 1));
          const step = await decoder.start(some);
          const found = await beamSearch(step, rules, { beam: 2, lengthPenalty: 1 });
          return found.map(({ tokens }) => tokens);
        };
        const together = await search(sources);
        for (const [index, source] of sources.entries())
          expect(await search([source])).toEqual([together[index]]);
      }),
      { numRuns: 5 },
    ));
});

const { decoder, scorer } = await load('pre-norm');

function allSentences(maxLength: number): number[][] {
  if (maxLength === 0) return [[]];
  return [
    [],
    ...allSentences(maxLength - 1).flatMap((rest) => [1, 2, 3, 4].map((token) => [token, ...rest])),
  ];
}

test('a beam as wide as the search space finds what exhaustive search finds', () =>
  fc.assert(
    fc.asyncProperty(batch, fc.constantFrom(0, 0.6, 1, 2), async (sources, lengthPenalty) => {
      const targets = allSentences(3);
      const rules = sources.map(() => ({ maxLength: 4, allows: () => true }));
      const found = await beamSearch(await decoder.start(sources), rules, {
        beam: 400,
        lengthPenalty,
      });
      for (const [index, source] of sources.entries()) {
        const logProbabilities = await scorer.score(targets.map((target) => ({ source, target })));
        const scores = logProbabilities.map(
          (value, at) => value / (targets[at].length + 1) ** lengthPenalty,
        );
        const best = Math.max(...scores);
        expect(found[index].tokens).toEqual(targets[scores.indexOf(best)]);
        expect(found[index].score).toBeCloseTo(best, 4);
      }
    }),
    { numRuns: 20 },
  ));

test('the rules forbid an empty translation and a loop that the source does not have', () => {
  const { allows } = translationRules([7], 1);
  expect(allows([], END)).toBe(false);
  expect(allows([3], END)).toBe(true);
  expect(allows([3], 3)).toBe(true);
  expect(allows([3, 3], 3)).toBe(false);
  expect(allows([9, 3, 4, 3], 4)).toBe(true);
  expect(allows([9, 3, 4, 3, 4, 3], 4)).toBe(false);
  expect(translationRules([7, 7, 7], 1).allows([3, 3], 3)).toBe(true);
});
