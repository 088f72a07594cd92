import { cpSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { encodeSentences } from '#main/nmt/sentence-encoder';
import { scratchFolder } from '../support/yanta';

const FIXTURES = fileURLToPath(new URL('../fixtures/encoder', import.meta.url));
const expected = JSON.parse(readFileSync(join(FIXTURES, 'expected.json'), 'utf8'));
const scratch = scratchFolder();

it.each(['first', 'mean'])('agrees with sentence-transformers, pooling by %s', async (name) => {
  const vectors = await encodeSentences(join(FIXTURES, name), expected.texts, { threads: 1 });
  expect(vectors).toHaveLength(expected.texts.length);
  vectors.forEach((vector, at) => {
    const wanted: number[] = expected[name][at];
    const scale = 127 / Math.max(...wanted.map(Math.abs));
    const errors = wanted.map((value, place) => Math.abs(value * scale - vector[place]));
    // The products are 8-bit.
    expect(Math.max(...errors)).toBeLessThan(5);
  });
});

const replace = (old: string, text: string) => (path: string) =>
  writeFileSync(path, readFileSync(path, 'utf8').replace(old, text));

it.each([
  ['tokenizer.json', rmSync, 'tokenizer.json is missing'],
  ['modules.json', replace('[', '?'), 'modules.json is unreadable'],
  ['config.json', replace('"bert"', '"gpt2"'), 'config.json has an unsupported model_type'],
  ['config.json', replace('layers": 2', 'layers": 3'), 'its weights lack attention'],
  ['1_Pooling/config.json', replace('cls', 'max'), 'has an unsupported pooling_mode'],
  ['model.safetensors', (path: string) => truncateSync(path, 20_000), 'is incomplete'],
])('names what is wrong with %s (%#)', async (name, spoil, message) => {
  cpSync(join(FIXTURES, 'first'), scratch, { recursive: true });
  spoil(join(scratch, name));
  await expect(encodeSentences(scratch, ['a cat'], { threads: 1 })).rejects.toThrow(message);
});
