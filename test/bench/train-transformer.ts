/** Yanta's side of suites/training.ts, in a process of its own so that its memory can be read. */
import { readFileSync } from 'node:fs';
import { seededRandom } from '#main/language/random';
import { buildNetwork } from '#main/nmt/network';
import { countParameters, initialWeights } from '#main/nmt/parameters';
import { Learner } from '#main/nmt/training/learner';

const { plan, model, threads, warmUp, batches } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const { architecture } = buildNetwork(model);
const learner = await Learner.create({ plan, architecture, frozen: [], seed: 1 }, { threads });
await learner.restart(initialWeights(architecture.parameters, seededRandom(1)));
let start = 0;
for (const [step, batch] of batches.entries()) {
  if (step === warmUp) start = performance.now();
  await learner.step([batch], { rate: 1e-3, step, age: step + 1 });
}
const result = {
  seconds: (performance.now() - start) / 1000,
  parameters: countParameters(architecture.parameters),
  megabytes: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(result));
