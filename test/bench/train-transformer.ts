/** Yanta's side of suites/training.ts, in a process of its own so that its memory can be read. */
import { readFileSync } from 'node:fs';
import { seededRandom } from '#main/language/random';
import { countParameters } from '#main/nmt/parameters';
import { Learner } from '#main/nmt/training/learner';
import { transformerParameters } from '#main/nmt/transformer';

const { plan, threads, warmUp, batches } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const learner = await Learner.create(plan, seededRandom(1), threads);
let start = 0;
for (const [step, batch] of batches.entries()) {
  if (step === warmUp) start = performance.now();
  await learner.step(batch, 1e-3);
}
const result = {
  seconds: (performance.now() - start) / 1000,
  parameters: countParameters(transformerParameters(plan)),
  megabytes: process.resourceUsage().maxRSS / 1024,
};
console.log(JSON.stringify(result));
