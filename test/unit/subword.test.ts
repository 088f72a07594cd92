import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bpe, learnBpe } from '#main/language/subword/index';
import { FIRST_BYTE, FIRST_CHARACTER, mergePair } from '#main/language/subword/vocabulary';
import { splitWords } from '#main/language/subword/words';

const TEXTS = [
  'the lower tower',
  'the lowest towers, the newest',
  'क्\u200dष क्\u200dष क्\u200dष',
  'می\u200cخواهم',
  '▁ ▁  ▁',
];
const bpe = new Bpe(learnBpe([...TEXTS, ...TEXTS, ...TEXTS], 400));

test('decoding what was encoded gives the same text, for any string', () => {
  const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit));
  const awkward = fc.constantFrom(
    ' ',
    '  ',
    '\t',
    '\n',
    '\r',
    '\0',
    '▁',
    '\ufeff',
    '\ud83d',
    '\ude00',
    ...TEXTS,
  );
  const unit = fc.oneof(codeUnit, awkward, fc.string({ unit: 'binary', maxLength: 3 }));
  fc.assert(
    fc.property(fc.string({ unit }), (text) => bpe.decode(bpe.encode(text)) === text),
    { numRuns: 3000, examples: [[''], [' '], ['x'.repeat(5000)]] },
  );
});

test('a common word is one subword, joiner included, and an unseen letter is its bytes', () => {
  expect(bpe.encode('the')).toHaveLength(1);
  expect(bpe.encode('क्\u200dष')).toHaveLength(1);
  expect(bpe.encode('ß').slice(1)).toEqual([0xc3, 0x9f].map((byte) => FIRST_BYTE + byte));
});

test('bytes that spell nothing are left out', () => {
  expect(bpe.decode([0x80, 0xe0, 0x41, 0xc3].map((byte) => FIRST_BYTE + byte))).toBe('A');
});

test('each merge joins a commonest pair, and the size is kept', () => {
  const texts = fc.array(
    fc.string({ unit: fc.constantFrom(...'aabc '), maxLength: 40, size: 'max' }),
    { minLength: 5 },
  );
  fc.assert(
    fc.property(texts, (corpus) => {
      const vocabulary = learnBpe(corpus, FIRST_CHARACTER + 20);
      expect(new Bpe(vocabulary).size).toBeLessThanOrEqual(FIRST_CHARACTER + 20);
      const alphabet = new Bpe({ ...vocabulary, merges: [] });
      const words = corpus.flatMap(splitWords).map((word) => alphabet.encodeWord(word));
      vocabulary.merges.forEach(([left, right], index) => {
        const pairs = words.flatMap((word) =>
          word.slice(1).map((symbol, at) => `${word[at]} ${symbol}`),
        );
        const count = (wanted: string) => pairs.filter((pair) => pair === wanted).length;
        expect(count(`${left} ${right}`)).toBe(Math.max(...[...new Set(pairs)].map(count)));
        for (const word of words) mergePair(word, left, right, alphabet.size + index);
      });
    }),
  );
});
