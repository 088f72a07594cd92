import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mendAmounts } from '#main/nmt/text/amounts';
import { hasWords, putBack, takeOut } from '#main/nmt/text/carry';
import { splitIntoPieces } from '#main/nmt/text/pieces';

const known = new Set('abcdefghijklmnopqrstuvwxyzéS .,!%0123456789');

test.each([
  ['See https://example.org/a?b=1 for more.', 'See for more.'],
  ['write to ram@example.org.', 'write to.'],
  ['so good 😀', 'so good'],
  ['so good! 👩\u200d👩\u200d👧', 'so good!'],
  ['she said “hello” to me.', 'she said hello to me.'],
  ['काठमाडौं उपत्यका is large', 'is large'],
  ['it costs €5 now', 'it costs 5 now'],
  ['the straße, then left', 'the, then left'],
])('what the model cannot read goes round it and comes back in place: %s', (sentence, forModel) => {
  const { text, carried } = takeOut(sentence, known);
  expect(text).toBe(forModel);
  expect(putBack(text.toUpperCase(), carried).toUpperCase()).toBe(sentence.toUpperCase());
});

test('a word that the model knows in another spelling is translated, not carried', () => {
  expect(takeOut('Zebra cafe\u0301\u00a0%s', known)).toEqual({
    text: 'zebra café %s',
    carried: [],
  });
});

test('no unseen character is dropped, whatever the translation', () => {
  const unseen = (text: string) =>
    [...text].filter((character) => /[ßक😀€]/u.test(character)).sort();
  const sentence = fc.string({
    unit: fc.constantFrom('cat', ' ', ' ', '.', 'ß', 'क', '😀', '€', '7'),
  });
  fc.assert(
    fc.property(sentence, fc.stringMatching(/^[a-z .]{0,20}$/), (source, translation) => {
      const { text, carried } = takeOut(source, known);
      fc.pre(hasWords(text));
      expect(unseen(putBack(translation, carried))).toEqual(unseen(source));
    }),
  );
});

test.each([
  ['Pay Rs. 1,87,500 now.', 'Zahle Rs. 1,500 jetzt.', 'Zahle Rs. 1,87,500 jetzt.'],
  ['He came in 2015.', 'Er kam.', 'Er kam 2015.'],
  ['In 2015 he came.', 'उनी २०१५ मा आए।', 'उनी २०१५ मा आए।'],
  ['It is 3.5 metres.', 'Es sind 3,5 Meter.', 'Es sind 3,5 Meter.'],
  ['2 dogs', 'Zwei Hunde', 'Zwei Hunde'],
])('amounts are kept: %s', (source, translation, expected) => {
  const { text, dropped } = mendAmounts(source, translation);
  expect(putBack(text, dropped)).toBe(expected);
});

test('a long sentence is cut after clauses, and any text into pieces that fit and lose nothing', () => {
  const pieces = (line: string, limit: number) =>
    splitIntoPieces(line, 'en', (piece) => piece.length <= limit).map(({ start, end }) =>
      line.slice(start, end),
    );
  expect(pieces('When it rains, we stay in the house. Yes.', 25)).toEqual([
    'When it rains,',
    'we stay in the house.',
    'Yes.',
  ]);
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom('ab', 'कि', ' ', ', ', '😀', '\u0301'), size: 'medium' }),
      (line) => {
        const parts = pieces(line, 12);
        expect(parts.filter((part) => part.length > 12 || !part.isWellFormed())).toEqual([]);
        expect(parts.join('').replaceAll(' ', '')).toBe(line.replaceAll(' ', ''));
      },
    ),
  );
});
