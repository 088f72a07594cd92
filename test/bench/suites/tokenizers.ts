/** The four tokenizers on Sorani, through `yanta experiment`. No verse is in two splits. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataLines, scratchFolder, yanta } from '../harness';

export const long = true;

/** TOKENIZERS holds other flags for the experiment, such as "--epochs 20 --seeds 3 --to ckb". */
const FLAGS = process.env.TOKENIZERS ?? '--epochs 1 --threads 1 --device cpu';
/** Scoring all 1,000 dev pairs nine times would take as long as such short runs themselves. */
const DEV_STRIDE = 5;

export async function run() {
  const cwd = join(process.env.YANTA_KEEP ?? scratchFolder(), 'tokenizers');
  mkdirSync(cwd, { recursive: true });
  yanta(['new', '.', '--from', 'ckb', '--to', 'en'], { cwd });
  for (const role of ['train', 'dev', 'test']) {
    const files = ['ckb', 'en'].map((side) => {
      const lines = dataLines(`parallel/en-ckb/tanzil.${role}.${side}.gz`);
      const kept = lines.filter((_, index) => role !== 'dev' || index % DEV_STRIDE === 0);
      writeFileSync(join(cwd, `${role}.${side}`), kept.join('\n'));
      return `${role}.${side}`;
    });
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
