import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import type { Alignment, CorpusUpdate } from '#main/contract/alignment';
import { readSentences } from '#main/features/alignment/reading';
import { seededRandom } from '#main/language/random';
import { encodeSentences } from '#main/nmt/sentence-encoder';
import { withStore } from '#main/store/store';
import { damage, strictScores } from '../support/alignment';
import { madeUpPairs } from '../support/bitext';
import { TOY_MODEL } from '../support/toy';
import { scratchFolder, yanta } from '../support/yanta';

const cwd = scratchFolder();
const run = (args: string) => yanta(args.split(' '), { cwd });
function write(name: string, lines: string[]) {
  mkdirSync(dirname(join(cwd, name)), { recursive: true });
  writeFileSync(join(cwd, name), lines.map((line) => `${line}\n`).join(''));
}
const column = (seed: number, at: number) => madeUpPairs(90, seed).map((pair) => pair[at]);

const harm = { merged: 0.1, dropped: 0.04, inserted: 0, gap: 0 };
const { source, target, gold } = damage(madeUpPairs(120), [], harm, seededRandom(1));
write('a.txt', source);
write('b.txt', target);

test('aligns two documents without a project', async () => {
  const { stdout } = await run('align a.txt b.txt --from en --to ne --lines --json');
  const { links, ...rest } = JSON.parse(stdout);
  expect(rest).toEqual({});
  expect(Object.keys(links[0])).toEqual(['source', 'target', 'confidence']);
  expect(strictScores([{ gold, links }]).f1).toBeGreaterThan(0.9);
});

test('takes a translation, which must have a line for each sentence', async () => {
  write('whole.en', column(2, 0));
  write('whole.ne', column(2, 1));
  const align = (file: string) =>
    run(`align whole.en whole.ne --from en --to ne --lines --translation ${file}`);
  const [first] = (await align('whole.ne')).stdout.split('\n');
  expect(first).toBe(`${column(2, 0)[0]}\t${column(2, 1)[0]}\t1.00`);
  expect((await align('b.txt')).stderr).toMatch(
    /b.txt has \d+ lines, but whole.en has 90 sentences/,
  );
});

test('takes a sentence encoder, whose vectors a project keeps for later runs', async () => {
  cpSync(new URL('../fixtures/encoder/mean', import.meta.url), join(cwd, 'encoder'), {
    recursive: true,
  });
  write('short.en', column(2, 0).slice(0, 12));
  write('short.ne', column(2, 1).slice(0, 12));
  const align = (more: string) => run(`align short.en short.ne --from en --to ne --lines ${more}`);
  const [without, given] = [await align('--json'), await align('--json --encoder encoder')];
  expect(JSON.parse(given.stdout).links).not.toEqual(JSON.parse(without.stdout).links);

  await run('new encoded --from en --to ne');
  const first = await align('--encoder encoder --name short --project encoded');
  expect(first.stdout).toContain('The documents and an encoder');
  const stored = await withStore(join(cwd, 'encoded'), ({ db }) => readSentences(db, 1, 'target'));
  const texts = ['en', 'ne'].flatMap((_, side) => column(2, side).slice(0, 12));
  const vectors = await encodeSentences(join(cwd, 'encoder'), texts);
  expect(stored.map(({ vector }) => vector)).toEqual(vectors.slice(12));
});

test.each([
  ['empty', [], 'is empty'],
  ['unrelated', column(9, 1), 'seem unrelated'],
  ['same-language', source.slice(3), 'are in the same language'],
])('%s documents give a message, and no links', async (name, lines, message) => {
  write(`${name}.txt`, lines);
  const { code, stdout, stderr } = await run(`align a.txt ${name}.txt --from en --to ne --json`);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toContain(message);
});

test('documents given the wrong way round are exchanged, and a strange script is named', async () => {
  await run('new turned --from en --to bn');
  const { stdout } = await run('align b.txt a.txt --name act --project turned');
  expect(stdout).toContain('a.txt and b.txt were given the wrong way round');
  expect(stdout).toContain('b.txt was taken as Bangla, but little of it');
  await run('export act act.jsonl --project turned');
  const [first] = readFileSync(join(cwd, 'act.jsonl'), 'utf8').split('\n');
  expect(JSON.parse(first)).toMatchObject({ source: source[0], target: target[0] });
});

test('pairs two folders into a project, whichever way round, and aligns again with a model', async () => {
  for (const seed of [3, 4, 5, 6]) write(`en/law-${seed}.txt`, column(seed, 0));
  for (const seed of [3, 4, 5]) write(`ne/old/ऐन-${9 - seed}.txt`, column(seed, 1));
  write('ne/broken.pdf', ['not a PDF']);
  write('ne/.DS_Store', ['clutter']);
  expect((await run('align en ne --from en --to ne')).stderr).toContain('Add --name');
  await run('new . --from en --to ne');
  expect((await run('align a.txt a.txt --name laws')).stderr).toContain('same language');

  const { stdout } = await run('align ne en --from ne --to en --name laws --json');
  const { pairs, leftOver, corpus, accepted }: Alignment & CorpusUpdate = JSON.parse(stdout);
  expect(pairs.map(({ names }) => [names.source, names.target]).sort()).toEqual(
    [3, 4, 5].map((seed) => [`law-${seed}.txt`, join('old', `ऐन-${9 - seed}.txt`)]),
  );
  expect(leftOver.map(({ name }) => name)).toEqual(['broken.pdf', 'law-6.txt']);
  expect(corpus).toMatchObject({ name: 'laws', size: accepted });
  expect(accepted).toBeGreaterThan(260);
  expect((await run('align en ne --name laws')).stderr).toContain('already exists');

  await run(`train back --from ne --epochs 1 ${TOY_MODEL.join(' ')}`);
  const again = await run('align --name laws --model back');
  expect(again.stdout).toMatch(/Run 2\. The model back: \d+ pairs/);
});
