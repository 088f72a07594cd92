import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { foldKey, foldWords } from '#main/language/fold';

const [train, dev, held] = ['train', 'dev', 'test'].map((part) =>
  readFileSync(new URL(`../../resources/sample/${part}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((row) => row.split('\t')),
);

test('every row is an English name and a Nepali one', () => {
  for (const row of [...train, ...dev, ...held]) {
    expect(row).toEqual([expect.any(String), expect.stringMatching(/\p{Script=Devanagari}/u)]);
  }
});

test('no two parts share a name, on either side or around a colon', () => {
  const names = [train, dev, held].flatMap((rows) => [
    ...new Set(rows.flat().flatMap((text) => text.split(':').map(foldKey))),
  ]);
  expect(new Set(names).size).toBe(names.length);
});

test('every held-out word occurs in training', () => {
  const words = (rows: string[][]) => rows.flat().flatMap((text) => foldWords(text).split(' '));
  const known = new Set(words(train));
  expect(words([...dev, ...held]).filter((word) => !known.has(word))).toEqual([]);
});
