import { beforeAll, expect, test } from 'vitest';
import type { Checkpoint } from '#main/nmt/manifest';
import { prepare } from '#main/nmt/training/prepare';
import { train } from '#main/nmt/training/trainer';
import { Translator } from '#main/nmt/translator';
import { toyPairs } from '../support/toy';

const all = toyPairs(900).map(([source, target]) => ({ source, target }));
const [held, pairs] = [all.slice(-40), all.slice(0, -40)];
const GREEDY = { beam: 1, lengthPenalty: 1 };
const SMALL = {
  width: 32,
  embeddingWidth: 16,
  heads: 2,
  feedForward: 64,
  encoderLayers: 1,
  decoderLayers: 1,
  batchTokens: 200,
  dropout: 0,
};

async function learn(settings: object, epochs: number, bothDirections = false) {
  const groups = [{ pairs, weight: 1 }];
  const prepared = prepare(
    { from: 'en', to: 'de', groups, sourcePipeline: {}, targetPipeline: {} },
    { budget: { epochs }, settings: { ...SMALL, ...settings }, seed: 1, bothDirections },
  );
  return train(prepared, pairs.slice(0, 10), { limit: { epochs }, machine: { threads: 1 } });
}

async function accuracy(checkpoint: Checkpoint, reverse = false) {
  const [from, to] = reverse ? (['target', 'source'] as const) : (['source', 'target'] as const);
  const translator = await Translator.create(checkpoint, { threads: 1 }, reverse);
  const sources = held.map((pair) => pair[from]);
  const outputs = await translator.translate(sources, GREEDY);
  await translator.release();
  return outputs.filter((output, index) => output === held[index][to]).length / held.length;
}

const models: Record<string, Checkpoint> = {};

beforeAll(async () => {
  models['post-norm'] = await learn(
    { norm: 'post', vocabularies: 'separate', accumulate: 2, batchTokens: 100 },
    25,
  );
  models.lstm = await learn({ architecture: 'lstm', tokenizer: 'unigram' }, 15);
  // There is no room for the rarest words, so the model has to spell those.
  models.char = await learn({ architecture: 'char', vocabulary: 290 }, 15);
});

test.each(['post-norm', 'lstm', 'char'])('%s learns the toy task from scratch', async (kind) => {
  expect(await accuracy(models[kind])).toBeGreaterThan(0.85);
});

test('the char model had words to spell', () => {
  const words = models.char.vocabularies[1].pieces.filter((piece) => piece.length > 2);
  expect(words.length).toBeLessThan(12);
});

test('one model learns both directions', async () => {
  const model = await learn({}, 14, true);
  expect(Math.min(await accuracy(model), await accuracy(model, true))).toBeGreaterThan(0.85);
});

test.each(['post-norm', 'lstm', 'char'])('%s shows its doubts token by token', async (kind) => {
  const translator = await Translator.create(models[kind], { threads: 1 });
  const [source, target] = ['red dog  runs', 'rennt Katze rot'];
  const found = await translator.inspect(source, target);
  await translator.release();
  const letters = (text: string, spans: { start: number; end: number }[]) =>
    spans.map(({ start, end }) => text.slice(start, end)).join('');
  expect([letters(source, found.source), letters(target, found.target)]).toEqual([
    'reddogruns',
    'renntKatzerot',
  ]);
  const chance = (from: number, to: number) =>
    found.target
      .filter(({ start, end }) => start >= from && end <= to)
      .reduce((product, token) => product * Math.exp(token.logProbability), 1);
  // "Hund" would have been right.
  expect(chance(5, 11)).toBeLessThan(0.05);
  expect(chance(0, 5)).toBeGreaterThan(chance(5, 11));
  for (const { attention } of found.target) {
    expect(attention).toHaveLength(found.source.length);
    expect(attention.reduce((sum, share) => sum + share)).toBeLessThanOrEqual(1.001);
  }
});
