import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { metricName, metricOptions } from '#main/contract/metrics';
import { corpusScore, measure } from '#main/language/metrics/index';
import { NgramMatcher } from '#main/language/metrics/ngrams';
import { listTokens, TOKENIZERS } from '#main/language/metrics/tokenizers';
import { WordNumbers } from '#main/language/metrics/word-numbers';
import { cases, segments } from '../fixtures/metrics/sacrebleu.json';

const [outputs, ...references] = [0, 1, 2].map((column) => segments.map((row) => row[column]));

describe('agreement with sacreBLEU', () => {
  test.each(cases)('$signature', (expected) => {
    const { score, signature, sentenceScores } = measure(
      metricName.parse(expected.settings.metric),
      outputs,
      references.slice(0, expected.references),
      metricOptions.parse(expected.settings),
    );
    expect(score).toBeCloseTo(expected.score, 5);
    expect(sentenceScores).toEqual(expected.sentenceScores.map((each) => expect.closeTo(each, 5)));
    expect(signature.split('|version:yanta-')[0]).toBe(expected.signature.split('|version:')[0]);
  });
});

describe.each(['bleu', 'chrf', 'chrf++'] as const)('%s', (name) => {
  const text = fc.string({ unit: 'binary', maxLength: 30 });

  test('gives 100 to a copy of the reference, and 0 to nothing', () => {
    fc.assert(
      fc.property(text, (tail) => {
        const line = `one two three four ${tail}`;
        expect(corpusScore(name, [line], [line])).toBeCloseTo(100, 9);
        expect(corpusScore(name, [''], [line])).toBe(0);
      }),
    );
    expect(corpusScore(name, [], [])).toBe(0);
  });

  test('stays within 0 to 100, whatever the order of the lines', () => {
    const score = (pairs: string[][]) =>
      corpusScore(
        name,
        pairs.map(([start, end]) => `${start} a b ${end}`),
        pairs.map(([start]) => `${start} a b`),
      );
    fc.assert(
      fc.property(fc.array(fc.tuple(text, text)), (pairs) => {
        expect(score(pairs)).toBeGreaterThanOrEqual(0);
        expect(score(pairs)).toBeLessThanOrEqual(100);
        expect(score(pairs.toReversed())).toBe(score(pairs));
      }),
    );
  });

  test('refuses a reference of another length', () => {
    expect(() => corpusScore(name, ['a', 'b'], ['a'])).toThrow(RangeError);
  });
});

test('n-gram matches equal those counted with strings', () => {
  const ngrams = (symbols: number[], order: number) =>
    symbols.slice(order - 1).map((_, start) => symbols.slice(start, start + order).join());
  const count = (list: string[], ngram: string) => list.filter((each) => each === ngram).length;
  const sequence = fc.array(fc.nat(3), { maxLength: 60, size: 'max' });
  const matcher = new NgramMatcher(4);
  fc.assert(
    fc.property(sequence, fc.array(sequence, { minLength: 1, maxLength: 3 }), (output, others) => {
      const expected = [1, 2, 3, 4].map((order) => {
        const own = ngrams(output, order);
        return [...new Set(own)].reduce((sum, ngram) => {
          const most = Math.max(...others.map((other) => count(ngrams(other, order), ngram)));
          return sum + Math.min(count(own, ngram), most);
        }, 0);
      });
      matcher.setOutput(output);
      expect(matcher.matches(others)).toEqual(expected);
      expect(matcher.matches(others)).toEqual(expected);
    }),
  );
});

const crowdedText = fc.string({ unit: fc.constantFrom(..."ab1.,-'( क"), maxLength: 16 });

test('the 13a scanner gives what the patterns of mteval-v13a.pl give', () => {
  fc.assert(
    fc.property(crowdedText, (text) => {
      const spaced = ` ${text} `
        .replace(/[{-~[-` -&(-+:-@/]/g, ' $& ')
        .replace(/([^0-9])([.,])/g, '$1 $2 ')
        .replace(/([.,])([^0-9])/g, ' $1 $2')
        .replace(/([0-9])-/g, '$1 - ');
      expect(listTokens(TOKENIZERS['13a'], text)).toEqual(spaced.match(/\S+/g) ?? []);
    }),
    { numRuns: 5000 },
  );
});

test.each(Object.entries(TOKENIZERS))(
  'equal %s tokens, and no others, get equal numbers',
  (_, tokenizer) => {
    const numbers = new WordNumbers(tokenizer);
    fc.assert(
      fc.property(fc.array(crowdedText, { maxLength: 3 }), (texts) => {
        const tokens = texts.map((text) => listTokens(tokenizer, text));
        const distinct = [...new Set(tokens.flat())];
        expect(numbers.of(texts)).toEqual(
          tokens.map((list) => list.map((token) => distinct.indexOf(token) + 1)),
        );
      }),
    );
  },
);
