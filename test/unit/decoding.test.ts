import fc from 'fast-check';
import { expect, test } from 'vitest';
import { floatProduct } from '#main/graph/products';
import { END } from '#main/language/subword/index';
import { Scorer } from '#main/nmt/scorer';
import { beamSearch } from '#main/nmt/search/beam-search';
import { Decoder } from '#main/nmt/search/decoder';
import { translationRules } from '#main/nmt/search/rules';
import { TINY, tinyWeights } from '../support/engine';

const shape = { ...TINY, vocabulary: 5 };
const frozen = { shape, weights: tinyWeights(5, shape), product: floatProduct, threads: 1 };
const [decoder, scorer] = [await Decoder.create(frozen), await Scorer.create(frozen)];

const sentence = fc.array(fc.integer({ min: 1, max: shape.vocabulary - 1 }), { maxLength: 7 });
const batch = fc.array(sentence, { minLength: 1, maxLength: 4 });

test('cached decoding gives every hypothesis the probability of the full forward pass', () =>
  fc.assert(
    fc.asyncProperty(batch, async (sources) => {
      const step = await decoder.start(sources);
      const endings: { source: number[]; target: number[]; logProbability: number }[] = [];
      // Sentences end at different times, so the search reorders rows and drops sentences.
      const rules = sources.map((source) => ({ maxLength: source.length + 2, allows: () => true }));
      await beamSearch(
        async (rows) => {
          const candidates = await step(rows, shape.vocabulary);
          rows.forEach((row, index) => {
            const end = candidates.tokens.indexOf(END, index * shape.vocabulary);
            const logProbability = row.logProbability + candidates.logProbabilities[end];
            endings.push({ source: sources[row.sentence], target: row.tokens, logProbability });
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
    { numRuns: 30 },
  ));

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

test('a sentence is translated the same alone and in a batch', () =>
  fc.assert(
    fc.asyncProperty(batch, async (sources) => {
      const search = async (some: number[][]) => {
        const rules = some.map((source) => translationRules(source, 1));
        return (
          await beamSearch(await decoder.start(some), rules, { beam: 2, lengthPenalty: 1 })
        ).map(({ tokens }) => tokens);
      };
      const together = await search(sources);
      for (const [index, source] of sources.entries())
        expect(await search([source])).toEqual([together[index]]);
    }),
    { numRuns: 10 },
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
