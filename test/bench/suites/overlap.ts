/** Leak detection on the pairs of MLQE-PE that are known to share a sentence with FLoRes. */
import assert from 'node:assert/strict';
import type { Overlap } from '#main/contract/splits';
import { prepareTrainingData } from '#main/features/splits/index';
import { openStore } from '#main/store/store';
import { dataPath, scratchFolder, yanta } from '../harness';

function createProject(to: string) {
  const cwd = scratchFolder();
  yanta(['new', cwd, '--from', 'en', '--to', to]);
  const add = (name: string, stem: string, role = 'train') => {
    const files = ['en', to].map((language) => dataPath(`${stem}.${language}.gz`));
    yanta(['import', ...files, '--name', name, '--role', role], { cwd });
  };
  return { cwd, add };
}

export async function run() {
  const { cwd, add } = createProject('ne');
  add('leaky', 'parallel/en-ne/mlqe-pe.flores-overlap');
  add('clean', 'parallel/en-ne/mlqe-pe.train');
  add('dev', 'eval/flores1.dev', 'dev');
  add('devtest', 'eval/flores1.devtest', 'test');
  add('test', 'eval/flores1.test', 'test');
  const { stdout } = yanta(['split', '--check', '--json'], { cwd });
  const [leaky, clean] = JSON.parse(stdout) as Overlap[];
  console.log(
    `Found ${leaky.pairs} of the 672 overlapping pairs, and ${clean.pairs} of the 6,328 others`,
  );
  assert.equal(leaky.pairs, 672);

  const bible = createProject('hi');
  bible.add('bible', 'parallel/en-hi/bible.train');
  const store = await openStore(bible.cwd);
  for (const step of ['holding out a dev set', 'with a dev set']) {
    const start = performance.now();
    const { train, dev } = await prepareTrainingData({ store, jobId: 0 }, { seed: 1 });
    const ms = (performance.now() - start).toFixed(0);
    console.log(`Training data, ${step}: ${train.length} + ${dev.length} verses in ${ms} ms`);
  }
  await store.db.destroy();
}
