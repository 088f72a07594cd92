/** The four tokenizers on Sorani, through `yanta experiment`. No verse is in two splits. */
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath, scratchFolder, yanta } from '../harness';

export const long = true;

/** TOKENIZERS holds other flags for the experiment, such as "--epochs 20 --seeds 3 --to ckb". */
const FLAGS = process.env.TOKENIZERS ?? '--epochs 4 --threads 1 --device cpu';

export async function run() {
  const cwd = join(process.env.YANTA_KEEP ?? scratchFolder(), 'tokenizers');
  mkdirSync(cwd, { recursive: true });
  yanta(['new', '.', '--from', 'ckb', '--to', 'en'], { cwd });
  for (const role of ['train', 'dev', 'test']) {
    const files = ['ckb', 'en'].map((side) =>
      dataPath(`parallel/en-ckb/tanzil.${role}.${side}.gz`),
    );
    yanta(['import', ...files, '--name', role, '--role', role], { cwd });
  }
  const training = yanta(['experiment', 'tokenizers', 'tanzil', '--json', ...FLAGS.split(' ')], {
    cwd,
  });
  console.log(`${FLAGS}: ${training.seconds.toFixed(0)} s`);
  for (const { label, runs } of JSON.parse(training.stdout).variants) {
    const { parameters, plan } = runs[0].model.setup;
    console.log(`${label}: ${parameters} parameters, ${JSON.stringify(plan)}`);
  }
  console.log(yanta(['experiment', 'score', 'tanzil'], { cwd }).stdout);
}
