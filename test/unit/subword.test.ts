import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '#main/language/random';
import {
  createTokenizer,
  END,
  extendVocabulary,
  learnVocabulary,
  vocabulary,
  type Tokenizer,
} from '#main/language/subword/index';
import { FIRST_BYTE, FIRST_PIECE } from '#main/language/subword/vocabulary';
import { splitWords, WORD, WORD_OR_PUNCTUATION } from '#main/language/subword/words';

const TEXTS = [
  'the lower tower',
  'the lowest towers, the newest',
  'क्\u200dष क्\u200dष क्\u200dष',
  'می\u200cخواهم',
  '▁ ▁  ▁ 😀😀',
];
const CORPUS = [...TEXTS, ...TEXTS, ...TEXTS];
const CHILD = new Array<string>(5).fill('nai hiruvalyë valimar, nai the elyë hiruva');

const anyText = fc.string({
  unit: fc.oneof(
    fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit)),
    fc.constantFrom(' ', '  ', '\t', '\n', '\r', '\0', '▁', '\ufeff', '\ud83d', '\ude00', ...TEXTS),
    fc.string({ unit: 'binary', maxLength: 3 }),
  ),
});
const smallCorpus = fc.array(
  fc.string({ unit: fc.constantFrom(...'aabc '), maxLength: 40, size: 'max' }),
  { minLength: 5 },
);

const cut = (tokenizer: Tokenizer, text: string) =>
  tokenizer.encode(text).map((id) => tokenizer.piece(id));
const allPieces = (tokenizer: Tokenizer) =>
  Array.from({ length: tokenizer.size }, (_, id) => tokenizer.piece(id));

describe.each(['bpe', 'unigram', 'wordpiece', 'wordpunct'] as const)('%s', (type) => {
  const tokenizer = createTokenizer(learnVocabulary(type, CORPUS, 400));

  test('decoding what was encoded gives the same text, for any string', () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const ids = tokenizer.encode(text);
        return !ids.includes(END) && tokenizer.decode(ids) === text;
      }),
      { numRuns: 1500, examples: [[''], [' '], ['x'.repeat(200_000)]] },
    );
  });

  test('any text can be learned from, within any size, and the result can be stored', () => {
    fc.assert(
      fc.property(fc.array(anyText), fc.nat(60), (texts, pieces) => {
        const learned = learnVocabulary(type, [...texts, ...texts], FIRST_PIECE + pieces);
        expect(learned.pieces.length).toBeLessThanOrEqual(pieces);
        const stored = createTokenizer(vocabulary.parse(JSON.parse(JSON.stringify(learned))));
        for (const text of texts) expect(stored.decode(stored.encode(text))).toBe(text);
      }),
      { examples: [[['e'.repeat(500), 'abcdefghij'.repeat(30)], 40]] },
    );
  });

  test('a common word is one piece, joiner included, and an unseen letter is its bytes', () => {
    expect(cut(tokenizer, 'the क्\u200dष')).toEqual([' the', ' क्\u200dष']);
    expect(tokenizer.encode('ß').slice(1)).toEqual([0xc3, 0x9f].map((byte) => FIRST_BYTE + byte));
    expect([END, FIRST_BYTE + 0x41].map((id) => tokenizer.piece(id))).toEqual(['', '']);
  });

  test("an extended vocabulary keeps the parent's ids, and cuts the child's text shorter", () => {
    const child = createTokenizer(extendVocabulary(tokenizer.vocabulary, CHILD, 30));
    expect(allPieces(child).slice(0, tokenizer.size)).toEqual(allPieces(tokenizer));
    expect(child.size).toBeLessThanOrEqual(tokenizer.size + 30);
    expect(new Set(allPieces(child)).size).toBe(child.size - FIRST_PIECE + 1);
    expect(child.encode(CHILD[0]).length).toBeLessThan(tokenizer.encode(CHILD[0]).length / 2);
    expect(child.encode('the lower')).toEqual(tokenizer.encode('the lower'));
    expect(child.decode(child.encode(CHILD[0]))).toBe(CHILD[0]);
  });
});

test('bytes that spell nothing are left out', () => {
  const tokenizer = createTokenizer({ type: 'bpe', pieces: [] });
  expect(tokenizer.decode([0x80, 0xe0, 0x41, 0xc3].map((byte) => FIRST_BYTE + byte))).toBe('A');
});

test('each merge of BPE joins a commonest pair', () => {
  fc.assert(
    fc.property(smallCorpus, (corpus) => {
      const { pieces } = learnVocabulary('bpe', corpus, FIRST_PIECE + 20);
      const words = corpus.filter(Boolean).flatMap((text) => splitWords(text, WORD));
      pieces.forEach((piece, index) => {
        if (typeof piece === 'string') return;
        const before = createTokenizer({ type: 'bpe', pieces: pieces.slice(0, index) });
        const pairs = words
          .map((word) => before.encodeWord(word))
          .flatMap((ids) => ids.slice(1).map((id, at) => `${ids[at]},${id}`));
        const count = (wanted: string) => pairs.filter((pair) => pair === wanted).length;
        expect(count(piece.join())).toBe(Math.max(...[...new Set(pairs)].map(count)));
      });
    }),
    { numRuns: 40 },
  );
});

describe('BPE-dropout', () => {
  const bpe = createTokenizer(learnVocabulary('bpe', CORPUS, 400));
  const sample = (text: string, dropout: number, seed: number) =>
    bpe.sample?.(text, dropout, seededRandom(seed)) ?? [];

  test('runs from plain BPE to characters, keeps the text, and repeats with its seed', () => {
    fc.assert(
      fc.property(anyText, fc.nat(), (text, seed) => {
        expect(sample(text, 0, seed)).toEqual(bpe.encode(text));
        expect(sample(text, 1, seed)).toEqual(text ? bpe.spell(` ${text}`) : []);
        expect(bpe.decode(sample(text, 0.3, seed))).toBe(text);
        expect(sample(text, 0.3, seed)).toEqual(sample(text, 0.3, seed));
      }),
    );
  });

  test('passes over a lone merge as often as asked', () => {
    const one = createTokenizer({ type: 'bpe', pieces: [' ', 'a', [257, 258]] });
    const ids = one.sample?.('a '.repeat(10_000).trim(), 0.2, seededRandom(1)) ?? [];
    expect(ids.length / 10_000 - 1).toBeCloseTo(0.2, 1);
  });
});

test('Unigram takes the likeliest cut, and WordPiece the longest first piece', () => {
  const pieces = [' ', 'a', 'b', 'c', ' a', ' ab', 'bc'];
  const scores = [-5, -5, -5, -5, -2, -4, -2];
  expect(cut(createTokenizer({ type: 'unigram', pieces, scores }), 'abc')).toEqual([' a', 'bc']);
  expect(cut(createTokenizer({ type: 'wordpiece', pieces }), 'abc')).toEqual([' ab', 'c']);
});

test('Unigram finds the stems and endings that words are made of', () => {
  const stems = ['talo', 'kirja', 'metsy', 'puhe', 'vuori', 'jarvi'];
  const endings = ['ssa', 'lle', 'ksi', 'nne', 'mme', 'tta'];
  const words = stems.flatMap((stem) => endings.map((ending) => stem + ending));
  const characters = new Set(` ${words.join('')}`).size;
  const learned = learnVocabulary('unigram', words, FIRST_PIECE + characters + 12);
  expect(learned.pieces.slice(characters).sort()).toEqual(
    [...stems.map((stem) => ` ${stem}`), ...endings].sort(),
  );
});

test('WordPunct cuts as NLTK does, and spells a rare word out', () => {
  const words = splitWords("It's $3.88?! snake_case\tनेपाली।", WORD_OR_PUNCTUATION);
  expect(words.map((word) => word.trim()).filter(Boolean)).toEqual(
    "It ' s $ 3 . 88 ?! snake_case नेपाली ।".split(' '),
  );
  const tokenizer = createTokenizer(learnVocabulary('wordpunct', ['to be?! to go?!'], 400));
  expect(cut(tokenizer, 'to be?!')).toEqual([' to', ' ', 'b', 'e', '?!']);
});
