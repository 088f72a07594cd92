/** One preset of suites/presets.ts, in a process of its own so that its memory can be read. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PRESETS, presetName } from '#main/contract/presets';
import { buildNetwork } from '#main/nmt/network';
import { countParameters } from '#main/nmt/parameters';
import { Learner } from '#main/nmt/training/learner';
import { lessons } from '#main/nmt/training/lessons';
import { START } from '#main/nmt/training/position';
import { prepare } from '#main/nmt/training/prepare';
import { rateFactor } from '#main/nmt/training/schedule';
import { expectedMemory } from '#main/nmt/training/size';
import { startingWeights } from '#main/nmt/training/trainer';
import { dataLines, scratchFolder } from './harness';

const STEPS = 2;

const [preset, corpus, from, to] = process.argv.slice(2);
const [sources, targets] = [from, to].map((side) =>
  dataLines(`parallel/${corpus}.train.${side}.gz`),
);
const groups = [
  { pairs: sources.map((source, at) => ({ source, target: targets[at] })), weight: 1 },
];
const { settings } = PRESETS[presetName.parse(preset)];
const prepared = prepare(
  { from, to, groups, sourcePipeline: {}, targetPipeline: {} },
  { budget: { epochs: 10 }, settings, seed: 1 },
);
const { plan } = prepared;
const network = buildNetwork(prepared.model);
const folder = scratchFolder();
const learner = await Learner.create({ ...prepared, ...network }, { profile: join(folder, 'run') });
await learner.restart(startingWeights(prepared, network));

const { name: watched } = network.architecture.parameters[0];
const sample = async () => (await learner.weights('latest'))[watched].data.slice(0, 9999).join();
const before = await sample();
const losses: string[] = [];
for (const { batches, after } of lessons(prepared, network, START)) {
  const step = losses.length + 1;
  const rate = plan.learningRate * rateFactor(plan, after.epoch / 10, step);
  losses.push((await learner.step(batches, { rate, step, age: step })).toFixed(2));
  await learner.average(1 / step);
  if (step === STEPS) break;
}
if (before === (await sample()) || losses.includes('NaN'))
  throw new Error(`${preset} did not learn`);
const peak = process.resourceUsage().maxRSS * 1024;
await learner.release();

let largest = 0;
for (const file of readdirSync(folder)) {
  for (const { args } of JSON.parse(readFileSync(join(folder, file), 'utf8'))) {
    for (const output of args?.output_type_shape ?? []) {
      const [dims] = Object.values(output) as number[][];
      largest = Math.max(
        largest,
        dims.reduce((bytes, size) => bytes * size, 4),
      );
    }
  }
}
console.log(
  [
    `${preset} on ${corpus}: ${(countParameters(network.architecture.parameters) / 1e6).toFixed(1)}M parameters`,
    `losses ${losses.join(' and ')}`,
    `largest tensor ${Math.round(largest / 2 ** 20)} MiB`,
    `peak ${(peak / 1e9).toFixed(1)} GB (expected ${(expectedMemory(plan, network.architecture) / 1e9).toFixed(1)})`,
  ].join(', '),
);
