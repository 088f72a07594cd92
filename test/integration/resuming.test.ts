import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeAll, expect, test } from 'vitest';
import { floats } from '#main/contract/tensor';
import { trainingRequest } from '#main/contract/training';
import type { Project } from '#main/features/core';
import * as training from '#main/features/training/index';
import { partialPath } from '#main/formats/atomic-file';
import { START } from '#main/nmt/training/position';
import { loadRunState, saveRunState } from '#main/nmt/training/run-files';
import { TOY_MODEL, toyPairs, toyProject } from '../support/toy';
import { CLI, createCore, scratchFolder } from '../support/yanta';

/** Everything random, and everything that carries over from step to step. */
const FLAGS = [
  ...'--epochs 12 --seed 7 --dropout 0.1 --bpe-dropout 0.1 --weight toy=1.5'.split(' '),
  ...'--batch-tokens 150 --accumulate 2 --clip 1'.split(' '),
  ...TOY_MODEL,
];
const WAIT = { timeout: 60_000, interval: 10 };

let toy: Awaited<ReturnType<typeof toyProject>>;
let project: Project;
const file = (model: string, name: string) => join(toy.folder, 'models', model, name);
const outcome = async (model: string) => ({
  weights: readFileSync(file(model, 'weights.safetensors')).toString('base64'),
  scores: (await training.trainingPoints(project, model)).map(({ step, dev }) => [step, dev?.chrf]),
  files: readdirSync(file(model, '.')),
});

beforeAll(async () => {
  toy = await toyProject(toyPairs(400));
  project = await createCore().open(toy.folder);
  await toy.run(['train', 'whole', ...FLAGS]);
});

test.each([
  ['as it starts', () => training.getModel(project, 'as it starts').then(Boolean, () => false)],
  ['midway', () => existsSync(file('midway', 'run-state.safetensors'))],
])('a run killed %s ends with the same weights, bit for bit', async (name, hasBegun) => {
  const command = spawn(process.execPath, [CLI, 'train', name, ...FLAGS], { cwd: toy.folder });
  await expect.poll(hasBegun, WAIT).toBe(true);
  await setTimeout(Math.random() * 300);
  command.kill('SIGKILL');
  await once(command, 'close');
  expect((await training.getModel(project, name)).state).toBe('training');
  // Spares the wait for the dead job's lease.
  await project.db.updateTable('jobs').set({ leaseUntil: 0 }).execute();

  expect(await toy.run(['train', name, '--resume'])).toMatchObject({ code: 0 });
  expect(await outcome(name)).toEqual(await outcome('whole'));
});

test('a paused run goes on where it was, even if the corpus has changed', async () => {
  const request = await training.requestOf(project, await training.getModel(project, 'whole'));
  const start = (name: string) => training.startTraining(project, { ...request, name });
  const [running, waiting] = [await start('paused'), await start('waiting')];
  await training.pauseTraining(project, 'waiting');
  await expect(waiting.result).rejects.toMatchObject({ code: 'CANCELLED' });
  await expect.poll(() => training.trainingPoints(project, 'paused'), WAIT).not.toEqual([]);
  await training.pauseTraining(project, 'paused');
  expect((await running.result).state).toBe('stopped');
  expect((await training.getModel(project, 'waiting')).state).toBe('stopped');

  expect(await toy.run(['corpus', 'delete', 'toy', '--yes'])).toMatchObject({ code: 0 });
  const resume = () => training.resumeTraining(project, { name: 'paused', device: 'auto' });
  await (
    await resume()
  ).result;
  expect(await outcome('paused')).toEqual(await outcome('whole'));
  await expect(resume()).rejects.toThrow(/has finished/);
});

test('a run that diverges goes back and says so', async () => {
  const own = await createCore().open((await toyProject(toyPairs(200))).folder);
  const settings = { optimiser: 'sgd', learningRate: 30, clip: 0, schedule: 'constant', warmUp: 1 };
  const request = trainingRequest.parse({
    name: 'wild',
    epochs: 6,
    width: 16,
    threads: 1,
    ...settings,
  });
  const { state, notices, best } = await (await training.startTraining(own, request)).result;
  expect(notices[0].message).toMatch(/diverged. It went back .* halved the learning rate/);
  expect([state, Number.isFinite(best?.dev?.perplexity)]).toEqual(['finished', true]);
});

test.runIf(existsSync('/dev/full'))('a full disk leaves the last checkpoint whole', async () => {
  const folder = scratchFolder();
  const state = (step: number) => ({
    position: { ...START, step },
    tensors: { weights: floats([2], Float32Array.of(step, step)) },
  });
  await saveRunState(folder, state(1));
  symlinkSync('/dev/full', partialPath(join(folder, 'run-state.safetensors')));
  await expect(saveRunState(folder, state(2))).rejects.toMatchObject({ code: 'ENOSPC' });
  expect(await loadRunState(folder)).toEqual(state(1));
  expect(readdirSync(folder)).toEqual(['run-state.safetensors']);
});
