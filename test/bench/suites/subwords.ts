/** Learning and encoding, against SentencePiece on the same text: both sides of a corpus. */
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { seededRandom } from '#main/language/random';
import { createTokenizer, learnVocabulary } from '#main/language/subword/index';
import { dataLines, median, python, scratchFolder } from '../harness';

const PEER = fileURLToPath(new URL('../peers/subwords.py', import.meta.url));
const RUNS = Number(process.env.YANTA_BENCH_RUNS ?? 3);
const TOLERANCE = 0.03;

const CORPORA = [
  { name: 'ted', pair: 'en-ckb', size: 4000 },
  { name: 'multi30k', pair: 'en-de', size: 8000 },
  { name: 'tanzil', pair: 'en-ckb', size: 8000 },
  { name: 'bible', pair: 'en-hi', size: 16_000 },
];

type Figures = { learning: number; encoding: number; tokens: number; held: number };

function clock<Result>(work: () => Result): [Result, number] {
  const start = performance.now();
  return [work(), (performance.now() - start) / 1000];
}

function ours(type: 'bpe' | 'unigram', size: number, path: string, held: string[]) {
  const read = () => readFileSync(path, 'utf8').split('\n');
  const [vocabulary, learning] = clock(() => learnVocabulary(type, read(), size));
  const [tokenizer, lines, random] = [createTokenizer(vocabulary), read(), seededRandom(1)];
  const count = (texts: string[]) =>
    texts.reduce((sum, text) => sum + tokenizer.encode(text).length, 0);
  const [tokens, encoding] = clock(() => count(lines));
  const [, dropout] = clock(() => lines.forEach((line) => tokenizer.sample?.(line, 0.1, random)));
  assert.equal(tokenizer.size, size);
  return { learning, encoding, dropout, tokens, held: count(held) };
}

export async function run() {
  const path = join(scratchFolder(), 'text');
  const threads = availableParallelism();
  console.log(`Median of ${RUNS}. Yanta has one thread, and SentencePiece ${threads}.`);
  const misses: string[] = [];
  for (const { name, pair, size } of CORPORA) {
    const read = (split: string) =>
      pair.split('-').flatMap((side) => dataLines(`parallel/${pair}/${name}.${split}.${side}.gz`));
    const [lines, held] = [read('train'), read('dev')];
    writeFileSync(path, lines.join('\n'));
    console.log(`${name} ${pair}: ${lines.length} lines, ${size} ids`);
    for (const type of ['bpe', 'unigram'] as const) {
      const input = JSON.stringify({ type, size, path, held, threads });
      const own: ReturnType<typeof ours>[] = [];
      const peer: Figures[] = [];
      while (own.length < RUNS) {
        own.push(ours(type, size, path, held));
        peer.push(JSON.parse(python([PEER], { input }).stdout));
      }
      const both = (key: keyof Figures) => [own, peer].map((all) => median(all.map((r) => r[key])));
      const time = (key: keyof Figures) => {
        const [a, b] = both(key);
        if (key === 'learning' && a > b) misses.push(`${name} ${type} is slower`);
        return `${key} ${a.toFixed(2)} s against ${b.toFixed(2)} (${(b / a).toFixed(1)}x)`;
      };
      const count = (key: keyof Figures) => {
        const [a, b] = both(key);
        if (Math.abs(a / b - 1) > TOLERANCE) misses.push(`${name} ${type} ${key} differ`);
        return `${a} against ${b} (${(100 * (a / b - 1)).toFixed(2)}%)`;
      };
      console.log(`  ${type}: ${time('learning')}; ${time('encoding')}`);
      console.log(`    tokens ${count('tokens')}; on dev ${count('held')}`);
      if (type === 'bpe')
        console.log(`    a pass of dropout: ${median(own.map((r) => r.dropout)).toFixed(2)} s`);
    }
  }
  assert.deepEqual(misses, []);
}
