import type { Machine } from '#main/runtime/session';
import { exampleSize } from '../example';
import { buildNetwork } from '../network';
import { Learner } from './learner';
import { lessons } from './lessons';
import { START } from './position';
import type { Prepared } from './prepare';
import { startingWeights } from './trainer';

const MEASURED_MS = 1500;
/** The first step warms up, unless it is so long that warming up does not matter. */
const LONG_STEP_MS = 10_000;

/** Takes a few real steps, and gives the tokens on one side that they took in a second. */
export async function measureTraining(prepared: Prepared, machine: Machine): Promise<number> {
  const network = buildNetwork(prepared.model);
  const learner = await Learner.create({ ...prepared, ...network }, machine);
  let [step, tokens, milliseconds] = [0, 0, 0];
  try {
    await learner.restart(startingWeights(prepared, network));
    for (const { batches } of lessons(prepared, network, START)) {
      const start = performance.now();
      await learner.step(batches, { rate: 0, step: ++step, age: step });
      const taken = performance.now() - start;
      if (step === 1 && taken < LONG_STEP_MS) continue;
      tokens += batches.flat().reduce((sum, example) => sum + exampleSize(example), 0);
      milliseconds += taken;
      if (milliseconds >= MEASURED_MS) break;
    }
  } finally {
    await learner.release();
  }
  return (tokens / milliseconds) * 1000;
}
