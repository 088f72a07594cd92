import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Lexicon, toStems } from '#main/language/lexicon/index';
import { compareNumbers, findNumbers, toAsciiDigits } from '#main/language/numbers';
import { PairIndex } from '#main/language/pair-index';
import { splitWords } from '#main/language/words';
import { madeUpCorpus } from '../support/made-up-corpus';

describe('words', () => {
  test.each([
    ['डा. राम आए।', ['डा', 'राम', 'आए']],
    ['क्\u200dष می\u200cخواهم', ['क्\u200dष', 'می\u200cخواهم']],
    ['cafe\u0301, 𐌰𐌱 x2😀', ['cafe\u0301', '𐌰𐌱', 'x2']],
    ['你好ok', ['你', '好', 'ok']],
    [' … ', []],
  ])('splits %j', (text, words) => expect(splitWords(text)).toEqual(words));

  test('loses no letter or digit', () => {
    const letters = (text: string) => text.match(/[\p{L}\p{N}]/gu) ?? [];
    fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (text) => {
        expect(letters(splitWords(text).join(' '))).toEqual(letters(text));
      }),
    );
  });
});

describe('numbers', () => {
  test.each([
    ['Rs. 1,87,500', ['187500']],
    ['२०१५ ٢٠١٥ ২০১৫', ['2015', '2015', '2015']],
    ['1.000,5 or 1,000.5', ['1000.5', '1000.5']],
    ['0.500', ['0.500']],
    ['12.03.2015', ['12', '3', '2015']],
    ['in 2015 100 came', ['2015', '100']],
  ])('finds those of %j', (text, numbers) => expect(findNumbers(text)).toEqual(numbers));

  test('reads a whole number however a locale writes it', () => {
    const locales = fc.constantFrom('en', 'en-IN', 'de', 'fi', 'de-CH', 'ne', 'bn', 'ckb');
    fc.assert(
      fc.property(fc.maxSafeNat(), locales, (number, locale) => {
        expect(findNumbers(number.toLocaleString(locale))).toEqual([String(number)]);
      }),
    );
  });

  test('compares two texts', () => {
    expect(compareNumbers('at 10.30, gate 5', '१०:३० बजे, ६')).toEqual({
      shared: ['10.30'],
      onlySource: ['5'],
      onlyTarget: ['6'],
    });
    expect(toAsciiDigits('𝟗९')).toBe('99');
  });
});

test('PairIndex numbers pairs as a Map would', () => {
  const number = fc.oneof(fc.integer(), fc.nat(9));
  fc.assert(
    fc.property(fc.array(fc.tuple(number, number), { maxLength: 900, size: 'max' }), (pairs) => {
      const index = new PairIndex();
      const keys = [...new Set(pairs.map(String))];
      const numbers = pairs.map((pair) => keys.indexOf(String(pair)));
      expect(pairs.map((pair) => index.add(...pair))).toEqual(numbers);
      expect(pairs.map((pair) => index.find(...pair))).toEqual(numbers);
    }),
    { numRuns: 20 },
  );
});

describe('the lexicon', () => {
  const odds = (lexicon: Lexicon, source: string, target: string) =>
    Object.values(lexicon.evidence({ source: toStems(source), target: toStems(target) }))
      .flat()
      .reduce((sum, value) => sum + value, 0);

  test('stems ignore case, accents, endings and the script of digits', () => {
    expect(toStems('CAFÉS २०१५१')).toEqual(toStems('cafe\u0301 20151'));
    expect(toStems('20151')).not.toEqual(toStems('20152'));
  });

  test('tells unseen translations from mismatches', () => {
    const { pairs } = madeUpCorpus(600);
    const unseen = pairs.splice(-100);
    const lexicon = new Lexicon(
      pairs.map(({ source, target }) => ({ source: toStems(source), target: toStems(target) })),
    );
    const right = unseen.filter(
      ({ source, target }, at) =>
        odds(lexicon, source, target) > odds(lexicon, source, unseen[(at + 1) % 100].target),
    );
    expect(right.length).toBeGreaterThan(95);
  });

  test('with nothing learned, counts only what both sides share', () => {
    expect(odds(new Lexicon([]), 'one two', 'yksi kaksi')).toBeCloseTo(0);
    expect(odds(new Lexicon([]), 'Tom 1984', 'Tom १९८४')).toBeGreaterThan(0);
  });
});
