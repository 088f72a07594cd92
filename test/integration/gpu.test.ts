/** The WebGPU provider, on the software driver that comes with Chromium. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test as anyTest, vi } from 'vitest';
import { YantaError } from '#main/contract/errors';
import { trainingRequest } from '#main/contract/training';
import { getModel } from '#main/features/training/index';
import { trainModel } from '#main/features/training/work/train-model';
import { chooseDevice } from '#main/nmt/devices';
import { buildNetwork } from '#main/nmt/network';
import { Learner } from '#main/nmt/training/learner';
import { lessons } from '#main/nmt/training/lessons';
import { measureTraining } from '#main/nmt/training/measure';
import { START } from '#main/nmt/training/position';
import { prepare } from '#main/nmt/training/prepare';
import { startingWeights } from '#main/nmt/training/trainer';
import type { Machine } from '#main/runtime/session';
import { SOFTWARE_DRIVER, softwareDriverFolder } from '../support/browser';
import { relativeError } from '../support/engine';
import { TOY_MODEL, toyPairs, toyProject } from '../support/toy';
import { createCore, scratchFolder } from '../support/yanta';

const driverFolder = softwareDriverFolder();
const test = anyTest.runIf(driverFolder);
process.env.VK_ICD_FILENAMES = join(driverFolder ?? '', SOFTWARE_DRIVER);
process.env.XDG_RUNTIME_DIR = scratchFolder();

const STEPS = 4;
const SMALL = {
  width: 16,
  embeddingWidth: 16,
  heads: 2,
  feedForward: 32,
  encoderLayers: 1,
  decoderLayers: 1,
};

function toyRun(settings: object) {
  const groups = [
    { pairs: toyPairs(60).map(([source, target]) => ({ source, target })), weight: 1 },
  ];
  const all = { ...SMALL, dropout: 0.1, batchTokens: 40, precision: 'fp32', ...settings } as const;
  return prepare(
    { from: 'en', to: 'de', groups, sourcePipeline: {}, targetPipeline: {} },
    { budget: { epochs: 1 }, settings: all, seed: 1 },
  );
}

async function takeSteps(settings: object, machine: Machine) {
  const prepared = toyRun(settings);
  const network = buildNetwork(prepared.model);
  const learner = await Learner.create({ ...prepared, ...network }, machine);
  await learner.restart(startingWeights(prepared, network));
  const losses: number[] = [];
  for (const { batches } of lessons(prepared, network, START)) {
    const step = losses.length + 1;
    losses.push(await learner.step(batches, { rate: 0.02, step, age: step }));
    await learner.average(1 / step);
    if (step === STEPS) break;
  }
  const weights = await learner.weights('average');
  await learner.release();
  return { losses, weights };
}

interface NodeRun {
  cat: string;
  args: { op_name: string; provider: string; input_type_shape: Record<string, number[]>[] };
}

test.each([
  { architecture: 'transformer', norm: 'post', optimiser: 'adam', accumulate: 2, clip: 1 },
  { architecture: 'char', vocabulary: 285 },
])('training gives the losses of the CPU, and weights stay on the device: %j', async (settings) => {
  const folder = scratchFolder();
  const cpu = await takeSteps(settings, { threads: 1 });
  const gpu = await takeSteps(settings, { device: 'webgpu', profile: join(folder, 'profile') });
  expect(gpu.losses).toEqual(cpu.losses.map((loss) => expect.closeTo(loss, 3)));
  for (const [name, { data }] of Object.entries(cpu.weights))
    expect(relativeError(gpu.weights[name].data, data), name).toBeLessThan(0.02);

  const nodes = readdirSync(folder)
    .flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8')) as NodeRun[])
    .filter(({ cat, args }) => cat === 'Node' && args.provider);
  const weightShapes = new Set(Object.values(cpu.weights).map(({ dims }) => String(dims)));
  const withWeights = nodes.filter(({ args }) =>
    args.input_type_shape.some((input) => weightShapes.has(String(input.float))),
  );
  const leaving = withWeights.filter(
    ({ args }) => args.op_name === 'MemcpyToHost' || args.provider === 'CPUExecutionProvider',
  );
  expect(withWeights.length).toBeGreaterThan(100);
  expect([...new Set(leaving.map(({ args }) => args.op_name))]).toEqual([]);
});

test('the automatic choice does not take a software driver', async () => {
  const speeds: string[] = [];
  const device = await chooseDevice({
    choice: 'auto',
    work: 'training',
    trial: (tried) => (
      speeds.push(tried),
      measureTraining(toyRun({}), { device: tried, threads: 1 })
    ),
  });
  expect([device, speeds]).toEqual(['cpu', ['webgpu', 'cpu']]);
});

test('a model trained on either device translates alike on the other', async () => {
  const toy = await toyProject(toyPairs(300));
  const train = async (name: string, ...flags: string[]) =>
    JSON.parse((await toy.run(['train', name, '--json', ...TOY_MODEL, ...flags])).stdout);
  await train('cpu', '--epochs', '30');
  const gpu = await train(
    ...['gpu', '--device', 'gpu', '--parent', 'cpu', '--epochs', '1'],
    ...['--share', '0.05', '--learning-rate', '0.0001'],
  );
  expect(gpu).toMatchObject({ state: 'finished', setup: { device: 'webgpu' } });
  for (const [model, device] of [
    ['cpu', 'gpu'],
    ['gpu', 'cpu'],
  ]) {
    const { stdout } = await toy.run(
      ['translate', '--model', model, '--device', device],
      'red dog',
    );
    expect(stdout).toBe('Hund rot\n');
  }
});

test('losing the device costs only the steps since the last checkpoint', async () => {
  const store = await createCore().open((await toyProject(toyPairs(100))).folder);
  const request = trainingRequest.parse({
    name: 'lost',
    epochs: 2,
    device: 'gpu',
    threads: 1,
    ...SMALL,
    batchTokens: 200,
  });
  const steps: number[] = [];
  const { step: realStep } = Learner.prototype;
  vi.spyOn(Learner.prototype, 'step').mockImplementation(function (this: Learner, ...given) {
    if (steps.push(given[1].step) === 2) throw new YantaError('DEVICE_FAILED', 'Device lost.');
    return realStep.apply(this, given);
  });
  await trainModel(
    { start: { ...request, from: 'en', to: 'de' } },
    { store, jobId: 1, report() {} },
  );
  expect(steps.slice(0, 4)).toEqual([1, 2, 2, 3]);
  expect(await getModel(store, 'lost')).toMatchObject({
    state: 'finished',
    setup: { device: 'cpu' },
    notices: [{ step: 1, message: expect.stringMatching(/GPU failed/) }],
  });
});
