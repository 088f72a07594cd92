import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameSystems } from '#main/contract/evaluation';
import {
  contestPhrases,
  groupByLength,
  groupByName,
  markDifferences,
  scoreByFrequency,
} from '#main/language/comparison/index';

const marked = (text: string, other: string) =>
  markDifferences(text, other).map(({ start, end, kind }) => `${kind} ${text.slice(start, end)}`);

describe('differences', () => {
  test.each([
    ['the cat sat down', 'the cat sat down', []],
    ['a big red cat.', 'a cat!', ['absent big red', 'absent .']],
    ['today we go home', 'we go home today', ['moved today']],
    ['no no no', 'no', ['absent no no']],
    ['यो क्षेत्र हो', 'यो क्षेत्री हो', ['absent क्षेत्र']],
    ['من می\u200cخواهم بروم', 'من می\u200cتوانم بروم', ['absent می\u200cخواهم']],
    ['والكتاب جديد', 'الكتاب جديد', ['absent والكتاب']],
    ['cafe\u0301 noir', 'caf\u00e9 noir', []],
  ])('%s against %s', (text, other, expected) => {
    expect(marked(text, other)).toEqual(expected);
  });

  test('a mark never starts or ends inside a conjunct or a joined word', () => {
    const word = (first: string[], rest: string[]) =>
      fc
        .tuple(fc.constantFrom(...first), fc.array(fc.constantFrom(...rest), { maxLength: 4 }))
        .map((parts) => parts.flat().join(''));
    const words = fc.oneof(
      word(['क', 'स्त्र'], ['्ष', '्\u200dष', '्\u200cष', 'ि', 'ं', '़', 'र']),
      word(['ক', 'ন্ত্র'], ['্ষ', 'ো', '\u200d্য', 'ত']),
      word(['ب', 'ک', 'لا'], ['ە', 'ێ', '\u200cه', 'ـ', 'َ', 'ّ', 'ڵ']),
    );
    const sentence = fc.array(words, { maxLength: 8 }).map((list) => list.join(' '));
    fc.assert(
      fc.property(sentence, sentence, (text, other) => {
        for (const { start, end } of markDifferences(text, other)) {
          expect([text[start - 1] ?? ' ', text[end] ?? ' ']).toEqual([' ', ' ']);
        }
        const lacking = text
          .split(' ')
          .filter((each) => each && !other.normalize().split(' ').includes(each.normalize()));
        expect(marked(text, other).join(' ').split(' ')).toEqual(expect.arrayContaining(lacking));
      }),
    );
  });
});

test('groups sentences by length and by name', () => {
  expect(groupByLength(['a b', 'a b c d e', 'a', 'a '.repeat(70)])).toEqual([
    { label: '0–4', positions: [0, 2] },
    { label: '5–9', positions: [1] },
    { label: '60+', positions: [3] },
  ]);
  expect(groupByName(['x', 'y', 'y', 'z'], 2)).toEqual([
    { label: 'y', positions: [1, 2] },
    { label: 'Others', positions: [0, 3] },
  ]);
});

test('scores words by their frequency in training', () => {
  const counts = new Map([['the', 5000]]);
  expect(
    scoreByFrequency(['The yak ate the hay'], [['the yak ate'], ['the the the the']], counts),
  ).toEqual([
    { label: '0', words: 3, scores: [80, 0] },
    { label: '1,000+', words: 2, scores: [200 / 3, 200 / 3] },
  ]);
});

test('finds the longest phrases that one system has right more often', () => {
  const references = ['Prime Minister, come', 'go, prime minister', 'tea now', 'more tea'];
  const first = ['prime minister, come', 'go, prime minister', 'now', 'more'];
  const second = ['premier, come', 'go, premier', 'tea now', 'tea more'];
  expect(contestPhrases(references, first, second)).toEqual({
    ahead: [{ text: 'prime minister', inReferences: 2, own: 2, other: 0 }],
    behind: [{ text: 'tea', inReferences: 2, own: 2, other: 0 }],
  });
});

test.each([
  [
    ['out/hyp.A.hi.gz', 'out/hyp.B.hi.gz'],
    ['A', 'B'],
  ],
  [
    ['run1/test.txt', 'run2/test.txt'],
    ['run1', 'run2'],
  ],
  [['C:\\work\\mine v1.2.TXT'], ['mine v1.2']],
  [
    ['a.txt', 'a.txt'],
    ['a', 'a'],
  ],
])('names the systems of %j', (paths, names) => {
  expect(nameSystems(paths)).toEqual(names);
});
