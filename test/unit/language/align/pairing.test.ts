import { describe, expect, it } from 'vitest';
import { MAX_DOCUMENTS, pairDocuments } from '#main/language/align/index';
import { inventedPairs, sides } from './invented';

const documents = Array.from({ length: 24 }, (_, seed) =>
  sides(inventedPairs(15 + 3 * seed, seed + 10)),
);
const sources = documents.map((document) => document.source);
const targets = documents.map((document) => document.target);

describe('pairDocuments', () => {
  it('pairs documents that share no script, and leaves the rest over', () => {
    const { pairs, leftOver } = pairDocuments({
      sources: [...sources.slice(0, 22), []],
      targets: targets.slice(2).reverse(),
    });
    expect(pairs.map(({ source, target }) => [source, target])).toEqual(
      Array.from({ length: 20 }, (_, at) => [at + 2, 21 - at]),
    );
    expect(leftOver).toEqual({ source: [0, 1, 22], target: [0, 1] });
  });

  it('doubts a pair when a second document fits as well', () => {
    const { pairs } = pairDocuments({
      sources: sources.slice(5, 7),
      targets: [targets[5], targets[6], targets[6]],
    });
    expect(pairs[0].confidence).toBeGreaterThan(0.9);
    expect(pairs[1].confidence).toBeLessThan(0.6);
  });

  it('takes the translation rather than a copy in the same language', () => {
    const { pairs } = pairDocuments({
      sources: sources.slice(5, 9),
      targets: [sources[5], ...targets.slice(5, 9)],
    });
    expect(pairs.map((pair) => pair.target)).toEqual([1, 2, 3, 4]);
  });

  it('copes with an empty set, and refuses one past the limit', () => {
    expect(pairDocuments({ sources: [], targets: [targets[0]] })).toEqual({
      pairs: [],
      leftOver: { source: [], target: [0] },
    });
    const many = new Array<string[]>(MAX_DOCUMENTS + 1).fill(['a']);
    expect(() => pairDocuments({ sources: many, targets })).toThrow(/At most 5,000/);
  });
});
