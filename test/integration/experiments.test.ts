import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { experimentRequest, type Experiment } from '#main/contract/experiments';
import { getExperiment, pauseExperiment, startExperiment } from '#main/features/experiments/index';
import { listModels } from '#main/features/training/index';
import { TOY_MODEL, toyPairs, toyProject } from '../support/toy';
import { createCore } from '../support/yanta';

const PAIRS = toyPairs(330);
let project: Awaited<ReturnType<typeof toyProject>>;

async function experiment(...args: string[]): Promise<Experiment> {
  const { stdout, stderr, code } = await project.run(['experiment', ...args, '--json']);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}
const modelsOf = ({ variants }: Experiment) =>
  variants.flatMap(({ runs }) => runs.flatMap(({ model }) => model ?? []));

beforeAll(async () => {
  project = await toyProject(PAIRS.slice(10));
  const lines = ['en\tde', ...PAIRS.slice(0, 10).map((pair) => pair.join('\t'))];
  writeFileSync(join(project.folder, 'exam.tsv'), lines.join('\n'));
  await project.run('import exam.tsv --name exam --role test'.split(' '));
});

test('one command trains the same model with each tokenizer', async () => {
  const result = await experiment('tokenizers', 'cuts', '--epochs', '1', ...TOY_MODEL);
  const setups = modelsOf(result).flatMap(({ setup }) => setup ?? []);
  expect(setups.map(({ plan }) => plan.tokenizer)).toEqual([
    'bpe',
    'unigram',
    'wordpiece',
    'wordpunct',
  ]);
  // A vocabulary comes out smaller than asked if the text has too few pieces.
  const rest = setups.map(({ plan, pairs }) => ({ ...plan, pairs, tokenizer: 0, vocabulary: 0 }));
  expect(rest).toEqual(Array(4).fill(rest[0]));
  expect(result.variants[3].measures.devChrf?.mean).toBe(modelsOf(result)[3].best?.dev?.chrf);
  expect(result.finding).toMatch(/scores highest/);
});

test('a paused experiment is resumed by the command, scored, and deleted', async () => {
  const core = createCore();
  const open = await core.open(project.folder);
  const size = { width: 32, heads: 2, feedForward: 64, encoderLayers: 1, decoderLayers: 1 };
  const request = { kind: 'seeds', name: 'luck', seeds: 2, epochs: 2, threads: 1, ...size };
  const jobs = await startExperiment(open, experimentRequest.parse({ ...request, device: 'cpu' }));
  await pauseExperiment(open, 'luck');
  await Promise.allSettled(jobs.map(({ result }) => result));
  expect(await getExperiment(open, 'luck')).toMatchObject({ state: 'unfinished', finding: null });
  expect((await project.run(['experiment', 'score', 'luck'])).stderr).toMatch(/has not finished/);

  const models = modelsOf(await experiment('resume', 'luck'));
  expect(models.map(({ name, setup }) => [name, setup?.seed])).toEqual([
    ['luck-s1', 1],
    ['luck-s2', 2],
  ]);
  const [a, b] = models.map(({ best }) => best?.dev?.chrf ?? NaN);
  const { stdout } = await project.run(['experiment', 'score', 'luck']);
  expect(stdout).toContain(
    `${((a + b) / 2).toFixed(2)} ± ${(Math.abs(a - b) / Math.SQRT2).toFixed(2)}`,
  );
  const { variants, testCorpus } = await getExperiment(open, 'luck');
  expect([testCorpus, variants[0].measures.testChrf?.runs]).toEqual(['exam', 2]);

  await experiment('delete', 'luck', '--yes');
  expect((await listModels(open)).filter(({ name }) => name.startsWith('luck'))).toEqual([]);
  await expect(getExperiment(open, 'luck')).rejects.toThrow(/no experiment named "luck"/);
});

test('settings that cannot work are refused before anything is stored', async () => {
  const flags = ['--width', '32', '--heads', '5'];
  const { stderr } = await project.run(['experiment', 'data', 'bad', ...flags]);
  expect(stderr).toMatch(/heads/);
  expect((await project.run(['experiment', 'list'])).stdout).not.toContain('bad');
});
