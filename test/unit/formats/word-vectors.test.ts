import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { readWordVectors } from '#main/formats/word-vectors';
import { scratchFolder } from '../../support/yanta';

/** Written by gensim: see make.py there. */
const fixture = (name: string) =>
  fileURLToPath(new URL(`../../fixtures/word-vectors/${name}`, import.meta.url));
const text = (name: string) => readFileSync(fixture(name), 'utf8');
const expected: Record<string, number[]> = JSON.parse(text('expected.json'));

function write(content: string | Buffer, name = 'vectors.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

test.each([
  ['fastText', () => fixture('fasttext.vec')],
  ['GloVe', () => fixture('glove.txt')],
  ['gzipped', () => write(gzipSync(text('fasttext.vec')), 'cc.vec.gz')],
  ['resaved', () => write(`\ufeff${text('fasttext.vec').replaceAll('\n', ' \r\n\r\n')}`)],
  ['tab-separated', () => write(text('glove.txt').replaceAll(' ', '\t'))],
])("a %s file gives gensim's vectors for the wanted words alone", async (_, path) => {
  const { width, vectors } = await readWordVectors(path(), (word) => word in expected);
  expect(width).toBe(4);
  expect(Object.fromEntries([...vectors].map(([word, row]) => [word, [...row]]))).toEqual(expected);
});

test('a word with a space is not taken for its first part, and the first row wins', async () => {
  const path = write('7 1 2\nat home 3 4\nat 5 6\nat 7 8\n\u00a0 9 9\n');
  const { vectors } = await readWordVectors(path, (word) => ['7', 'at', '\u00a0'].includes(word));
  expect([...vectors].map(([word, row]) => [word, ...row])).toEqual([
    ['7', 1, 2],
    ['at', 5, 6],
    ['\u00a0', 9, 9],
  ]);
});

test.each([
  [() => fixture('fasttext.bin'), /fasttext.bin is a binary model.*\.vec/],
  [() => fixture('word2vec.bin'), /word2vec.bin is a binary model/],
  [() => write(''), /holds no vectors/],
  [() => write('The king saw a horse.\n'), /line 1, is not a word and its vector/],
  [() => write('2 2\na 0,5 0,25\nb 1 2\n'), /line 2, is not a word and 2 numbers/],
  [() => write('2 2\na 0.5 0.25 0.1\nb 1 2\n'), /line 2, is not a word and 2 numbers/],
  [() => write('a 1 2\nb nan 2\n'), /line 2, is not a word and 2 numbers/],
  [() => write('a 1 2\nb 1 2\nunwanted 1\n\n'), /line 3, is not a word and 2 numbers/],
  [() => write('5 2\na 1 2\nb 1 2\n'), /ends after 2 of the 5 words/],
])('a bad file is refused with its cause: %#', async (path, message) => {
  await expect(readWordVectors(path(), (word) => word.length === 1)).rejects.toThrow(message);
});
