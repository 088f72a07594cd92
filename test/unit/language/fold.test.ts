import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { IndexBatch } from '#main/features/corpus/index-batch';
import { foldHash, foldKey, foldWords } from '#main/language/fold';
import { hashText } from '#main/language/hash';
import { findMatches, locateWords, parseQuery } from '#main/language/search';

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: 'grapheme' }),
  fc.string(),
);

describe('folding', () => {
  test.each([
    ["Don't go, Tom!", 'don ’ t go tom'],
    ['STRASSE', 'Straße'],
    ['ΟΔΟΣ', 'οδος'],
    ['İzmir', 'izmir'],
    ['caf\u00e9', 'cafe\u0301'],
    ['क्\u200dष ।', 'क्ष.'],
    ['\u095bमीन', 'जमीन'],
    ['सन् २०१५', 'सन् 2015'],
    ['٢٠١٥', '2015'],
    ['كوردي', 'کوردی'],
    ['هه\u200cر', 'هەر'],
    ['হঠাৎ', 'হঠাত্\u200d'],
  ])('%s and %s have one key', (a, b) => expect(foldKey(a)).toBe(foldKey(b)));

  test.each([
    ['sää', 'saa'],
    ['काम', 'कम'],
    ['room 12', 'room 13'],
  ])('%s and %s do not', (a, b) => expect(foldKey(a)).not.toBe(foldKey(b)));

  test('the key, its hash and the located words agree with the folded words', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const words = foldWords(text);
        expect(foldWords(words)).toBe(words);
        expect(foldKey(text)).toBe(words.replaceAll(' ', ''));
        expect(foldHash(text)).toBe(words === '' ? 0 : hashText(foldKey(text)));
        expect(
          locateWords(text)
            .map(({ word }) => word)
            .join(' '),
        ).toBe(words);
      }),
      { numRuns: 1000 },
    );
  });

  test('the index is given the same words', () => {
    fc.assert(
      fc.property(fc.array(fc.tuple(anyText, anyText), { minLength: 1 }), (pairs) => {
        const batch = new IndexBatch();
        pairs.forEach((pair, number) => batch.add(number, ...pair));
        const expected = pairs.map((pair, number) => [number, ...pair.map(foldWords)]);
        expect(JSON.parse(batch.finish().toString())).toEqual(expected);
      }),
    );
  });

  test('a very long line folds whole', () => {
    expect(foldWords('Ab, '.repeat(50_000))).toBe('ab '.repeat(50_000).trim());
  });

  test('similar strings have different hashes', () => {
    expect(new Set(Array.from({ length: 200_000 }, (_, n) => hashText(`line ${n}`))).size).toBe(
      200_000,
    );
  });
});

describe('marking', () => {
  const marked = (text: string, query: string) =>
    findMatches(text, parseQuery(query)).map((span) => text.slice(...span));

  test('a match that ends inside a conjunct marks the whole word', () => {
    expect(marked('यो परीक्\u200dषा हो।', 'परीक')).toEqual(['परीक्\u200dषा']);
  });

  test('only an unquoted last word may be unfinished', () => {
    expect(marked('The cats and the cat, there.', 'the cat')).toEqual([
      'The',
      'cats',
      'the',
      'cat',
    ]);
    expect(marked('The cats and the cat.', '“the cat”')).toEqual(['the cat']);
  });

  test('marks are in order and apart', () => {
    const words = fc
      .array(fc.constantFrom('a', 'bcd', 'bcde', '中', '-', ' ', '"'))
      .map((all) => all.join(''));
    fc.assert(
      fc.property(words, words, (text, query) => {
        const bounds = findMatches(text, parseQuery(query)).flat();
        expect(bounds).toEqual([...new Set(bounds)].sort((a, b) => a - b));
      }),
    );
  });
});
