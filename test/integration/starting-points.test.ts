import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import type { Model } from '#main/contract/training';
import { loadCheckpoint } from '#main/nmt/checkpoint';
import { buildNetwork } from '#main/nmt/network';
import { relativeError } from '../support/engine';
import { TOY_MODEL, toyPairs, toyProject } from '../support/toy';

type Toy = Awaited<ReturnType<typeof toyProject>>;

/** English in Greek letters: a related language with a script of its own. */
const greek = (text: string) =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 848));

let english: Toy;
let related: Toy;

async function train(toy: Toy, name: string, flags: string[]) {
  const { stdout, stderr } = await toy.run(['train', name, '--json', ...TOY_MODEL, ...flags]);
  if (!stdout) throw new Error(stderr);
  return { ...(JSON.parse(stdout) as Model), ...(await load(toy, name)) };
}

const load = (toy: Toy, name: string) => loadCheckpoint(join(toy.folder, 'models', name));

beforeAll(async () => {
  const pairs = toyPairs(400);
  english = await toyProject(pairs);
  related = await toyProject(
    pairs.slice(0, 150).map(([source, target]) => [greek(source), target]),
    'el',
  );
  await train(english, 'parent', ['--epochs', '15', '--vocabularies', 'separate']);
});

test("a child extends its parent's vocabulary, and its frozen weights do not move", async () => {
  const parent = await load(english, 'parent');
  const child = await train(related, 'child', [
    ...['--parent', join(english.folder, 'models/parent'), '--epochs', '3'],
    ...['--freeze', 'decoder', '--freeze', 'target-embeddings'],
  ]);
  const { pieces } = parent.vocabularies[0];
  expect(child.vocabularies[0].pieces.slice(0, pieces.length)).toEqual(pieces);
  expect(buildNetwork(child).tokenizers.source.encode(greek('water'))).toHaveLength(1);
  expect(child.setup?.parent).toEqual({ name: 'parent', from: 'en', to: 'de' });
  expect(JSON.stringify(child)).not.toContain(english.folder);

  const still = Object.keys(parent.weights).filter(
    (name) => String(child.weights[name].data) === String(parent.weights[name].data),
  );
  const isFrozen = (name: string) => /^(decoder|target)/.test(name) && !name.includes('cross');
  expect(still).toEqual(Object.keys(parent.weights).filter(isFrozen));
});

test('a parent of the same project is continued, and keeps its shape', async () => {
  const parent = await load(english, 'parent');
  const flags = ['--parent', 'parent', '--epochs', '1', '--learning-rate', '0.0001'];
  const { weights } = await train(english, 'more', flags);
  for (const [name, { data }] of Object.entries(parent.weights))
    expect(relativeError(weights[name].data, data)).toBeLessThan(0.02);
  await expect(train(english, 'wider', [...flags, '--width', '64'])).rejects.toThrow(
    /parent's width is 32, not 64/,
  );
});

test('word vectors become embeddings, whatever their width', async () => {
  writeFileSync(join(english.folder, 'words.txt'), 'dog 1 2 0\ncat 2 4 0\nstone -2 1 0\nfox 1 1 1');
  const model = await train(english, 'vectors', [
    ...['--epochs', '1', '--vocabularies', 'separate', '--tokenizer', 'wordpunct'],
    ...['--source-vectors', 'words.txt', '--freeze', 'source-embeddings'],
  ]);
  const row = (word: string) => {
    const [id] = buildNetwork(model).tokenizers.source.encode(word);
    return model.weights['source.embeddings'].data.subarray(id * 32, (id + 1) * 32);
  };
  expect(model.setup?.vectors).toBe(3);
  expect(relativeError(row('cat'), row('dog'))).toBeLessThan(1e-5);
  expect(relativeError(row('stone'), row('dog'))).toBeGreaterThan(1);
});

test("auxiliary pairs leave out what shares a sentence with the project's dev set", async () => {
  const { setup } = await train(related, 'helped', [
    '--epochs',
    '1',
    '--auxiliary',
    english.folder,
  ]);
  // Every German sentence of this project, its dev set's too, is in the other.
  const heldOut = 150 - (setup?.pairs ?? 0);
  expect(heldOut).toBeGreaterThan(0);
  expect(setup?.auxiliary).toMatchObject({ from: 'en', to: 'de', pairs: 400 - heldOut });
});

test('only a model of both directions translates the other way', async () => {
  await train(english, 'both', ['--epochs', '12', '--both-directions']);
  const back = (model: string) =>
    english.run(['translate', '--model', model, '--from', 'de'], 'Hund');
  expect((await back('both')).stdout).toMatch(/^[a-z ]+\n$/);
  expect((await back('parent')).stderr).toMatch(/translates from en only/);
});

test('an estimate measures a run without starting it', async () => {
  const flags = ['train', 'none', '--estimate', '--epochs', '10', '--json', ...TOY_MODEL];
  const estimate = JSON.parse((await english.run(flags)).stdout);
  expect(estimate).toMatchObject({ plan: { width: 32 }, device: 'cpu', passes: 10 });
  expect(Math.min(estimate.seconds, estimate.memory, estimate.tokensPerSecond)).toBeGreaterThan(0);
  await expect(load(english, 'none')).rejects.toThrow(/missing/);
});
