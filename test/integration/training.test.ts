import { execFileSync, type ChildProcess } from 'node:child_process';
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { trainingRequest } from '#main/contract/training';
import type { Project } from '#main/features/core';
import { listCorpora } from '#main/features/corpus/index';
import {
  getModel,
  listModels,
  removeModel,
  startTraining,
  trainingPoints,
} from '#main/features/training/index';
import { translateLines } from '#main/features/translation/index';
import { TOY_MODEL, toyPairs, toyProject } from '../support/toy';
import { CLI, createCore, createTestProject, scratchFolder } from '../support/yanta';

const SMALL = {
  width: 16,
  heads: 2,
  feedForward: 16,
  encoderLayers: 1,
  decoderLayers: 1,
  threads: 1,
};
const WAIT = { timeout: 60_000 };

let toy: Awaited<ReturnType<typeof toyProject>>;
let project: Project;
let latestChild: ChildProcess;
subscribe(
  'child_process',
  (message) => (latestChild = (message as { process: ChildProcess }).process),
);

beforeAll(async () => {
  toy = await toyProject(toyPairs(400));
  project = await createCore().open(toy.folder);
});

const start = (name: string, options: object, where = project) =>
  startTraining(where, trainingRequest.parse({ name, ...SMALL, ...options }));
const translate = (model: string) =>
  translateLines(project, { model, beam: 1, lengthPenalty: 1 }, ['red dog']).then(
    ({ lines }) => lines,
  );

async function jobState(id: number, where = project) {
  for await (const jobs of where.jobs.watch()) return jobs.find((job) => job.id === id)?.state;
}

test('a run holds out a dev set, records its curve and keeps its best point', async () => {
  const model = await (await start('curve', { epochs: 8, from: 'de' })).result;
  expect(model).toMatchObject({
    from: 'de',
    to: 'en',
    state: 'finished',
    setup: { corpora: ['toy'], plan: { width: 16 } },
  });
  const dev = (await listCorpora(project)).filter(({ role }) => role === 'dev');
  expect(model.setup?.devCorpora).toEqual(dev.map(({ name }) => name));
  expect(model.setup?.pairs).toBe(400 - dev[0].size);

  const points = await trainingPoints(project, 'curve');
  expect(points.at(-1)?.epoch).toBe(8);
  expect(points.at(-1)?.loss).toBeLessThan(points[0].loss);
  expect(model.best?.dev?.chrf).toBe(Math.max(...points.map((point) => point.dev?.chrf ?? 0)));
  expect(model.best?.dev?.samples[0].reference).toMatch(/^[a-z ]+$/);
});

test('a seed repeats a run bit for bit', async () => {
  const weights = async (name: string, seed: number) => {
    await (
      await start(name, { epochs: 2, seed, dropout: 0.2, threads: 2 })
    ).result;
    return readFileSync(join(toy.folder, 'models', name, 'weights.safetensors'));
  };
  const first = await weights('first', 5);
  expect((await weights('again', 5)).equals(first)).toBe(true);
  expect((await weights('other', 6)).equals(first)).toBe(false);
});

test('a run with a deadline ends by itself with a usable model', async () => {
  const { code, stdout } = await toy.run([
    'train',
    'timed',
    '--minutes',
    '0.05',
    '--json',
    ...TOY_MODEL,
  ]);
  expect([code, JSON.parse(stdout).state]).toEqual([0, 'finished']);
  expect(await translate('timed')).toEqual([expect.stringMatching(/\S/)]);
});

describe('a run that is cut short', () => {
  test('keeps its best checkpoint when it is stopped, even from another process', async () => {
    const job = await start('stopped', { epochs: 10_000 });
    await expect.poll(async () => (await getModel(project, 'stopped')).best, WAIT).toBeTruthy();
    await expect(removeModel(project, 'stopped')).rejects.toThrow(/still training/);
    await (await createCore().open(toy.folder)).jobs.cancel(job.id);
    await expect(job.result).rejects.toMatchObject({ code: 'CANCELLED' });
    expect((await getModel(project, 'stopped')).state).toBe('stopped');
    expect(readdirSync(join(toy.folder, 'models/stopped')).join()).not.toContain('.part');
    expect(await translate('stopped')).toEqual([expect.stringMatching(/\S/)]);

    await removeModel(project, 'stopped');
    expect(existsSync(join(toy.folder, 'models/stopped'))).toBe(false);
  });

  test('fails its job, not the app, when its worker is killed, and the queue moves on', async () => {
    const killed = await start('killed', { epochs: 10_000, batchTokens: 16_000 });
    const worker = latestChild;
    const [cancelled, next] = [
      await start('cancelled', { epochs: 1 }),
      await start('next', { epochs: 1 }),
    ];
    await project.jobs.cancel(cancelled.id);
    await expect(cancelled.result).rejects.toMatchObject({ code: 'CANCELLED' });
    expect(await jobState(next.id)).toBe('queued');

    worker.kill('SIGKILL');
    await expect(killed.result).rejects.toMatchObject({ code: 'WORKER_DIED' });
    await next.result;
    expect(await Promise.all([killed, cancelled, next].map(({ id }) => jobState(id)))).toEqual([
      'failed',
      'cancelled',
      'done',
    ]);
    expect((await listModels(project)).map(({ name }) => name)).not.toContain('cancelled');
    expect((await listModels(project)).filter(({ state }) => state === 'training')).toEqual([]);
  });

  test('is recovered once its lease has run out, and no sooner', async () => {
    const empty = await createTestProject();
    const job = { kind: 'training.train', title: '', state: 'running', createdAt: 0 } as const;
    const model = {
      sourceLanguage: 'en',
      targetLanguage: 'ne',
      state: 'training',
      request: '{}',
      createdAt: 0,
    } as const;
    await empty.db
      .insertInto('models')
      .values([1, 2].map((jobId) => ({ ...model, jobId, name: `m${jobId}` })))
      .execute();
    await empty.db
      .insertInto('jobs')
      .values([0, Date.now() + 1e6].map((leaseUntil) => ({ ...job, leaseUntil })))
      .execute();
    const reopened = await createCore().open(empty.folder);
    expect([await jobState(1, reopened), await jobState(2, reopened)]).toEqual([
      'failed',
      'running',
    ]);
    expect((await listModels(reopened)).map(({ state }) => state)).toEqual(['training', 'stopped']);
  });
});

test('a killed translation worker is replaced', async () => {
  const fresh = await createCore().open(toy.folder);
  await (
    await start('warm', { epochs: 1 })
  ).result;
  const run = () =>
    translateLines(fresh, { model: 'warm', beam: 1, lengthPenalty: 1 }, ['red dog']);
  const before = await run();
  latestChild.kill('SIGKILL');
  await expect.poll(run, WAIT).toEqual(before);
});

test.each([
  [['--minutes', '1', '--epochs', '1'], /either minutes or epochs/],
  [['--minutes', 'soon'], /--minutes is not valid/],
  [['--from', 'fr'], /between en and de/],
  [['--corpus', 'missing'], /no corpus named "missing"/],
  [['--weight', 'other=2'], /"other" has a weight, but this run trains on "toy"/],
  [['--parent', 'nobody'], /neither a model of this project nor/],
  [['--freeze', 'speller'], /no speller to freeze/],
  [['--resume', '--width', '8'], /leave out --width/],
  [['--heads', '5'], /multiple of the number of heads/],
])('a bad request gives one message and leaves no model: %j', async (flags, message) => {
  const { code, stderr } = await toy.run(['train', 'refused', ...flags]);
  expect([code, stderr.split('\n').filter((line) => line && !/^\d+%/.test(line))]).toEqual([
    1,
    [expect.stringMatching(message)],
  ]);
  await expect(getModel(project, 'refused')).rejects.toThrow(/no model named/);
});

test('a name that is taken or is a path, and a project with no text, are refused', async () => {
  await (
    await start('Taken', { epochs: 1 })
  ).result;
  await expect(start('taken', { epochs: 1 })).rejects.toMatchObject({ code: 'ALREADY_EXISTS' });
  expect((await toy.run(['train', '../outside'])).stderr).toMatch(/name is not valid/);
  const empty = await createTestProject();
  await expect((await start('none', { epochs: 1 }, empty)).result).rejects.toThrow(/import/i);
  expect([await listModels(empty), await listCorpora(empty)]).toEqual([[], []]);
});

test("ONNX Runtime's telemetry is off: training and translating leave nothing in the home folder", () => {
  const home = scratchFolder();
  // A bare environment, since the runtime also stays quiet when it sees that it is in CI.
  const options = { cwd: toy.folder, env: { HOME: home }, input: 'red dog' };
  execFileSync(process.execPath, [CLI, 'train', 'private', '--epochs', '1', ...TOY_MODEL], options);
  execFileSync(process.execPath, [CLI, 'translate', '--model', 'private'], options);
  expect(readdirSync(home)).toEqual([]);
});
