/**
 * Trains on spoiled Multi30k before and after cleaning. The two runs start together with a thread
 * each, so they meet the same machine for the same time. YANTA_MINUTES sets it.
 */
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { CLI, yanta } from '../harness';
import { benchProject, dataPairs, spoiledCorpus } from '../spoiled';

export const long = true;

const MINUTES = process.env.YANTA_MINUTES ?? '1.5';

function prepare() {
  const { pairs } = spoiledCorpus('Multi30k');
  const project = benchProject('de');
  project.add('spoiled', pairs);
  project.add('dev', dataPairs('en-de/multi30k.dev', 'de'), '--role', 'dev');
  const test = dataPairs('en-de/multi30k.test', 'de');
  const [input, reference] = project.add('test', test, '--role', 'test');
  return { ...project, pairs, input, reference };
}

async function trainAndScore({ folder, input, reference }: ReturnType<typeof prepare>) {
  const run = (...args: string[]) =>
    promisify(execFile)(process.execPath, [CLI, ...args], { cwd: folder });
  await run(...`train m --from en --to de --minutes ${MINUTES} --seed 1 --threads 1`.split(' '));
  const output = join(folder, 'output.txt');
  await run('translate', input, '--model', 'm', '--out', output);
  const [{ scores }] = JSON.parse(yanta(['score', output, '--ref', reference, '--json']).stdout);
  return { bleu: scores.bleu.score as number, chrf: scores.chrf.score as number };
}

export async function run() {
  const projects = [prepare(), prepare()];
  const { stdout, seconds } = projects[1].run('clean', 'spoiled', '--json');
  const { dropped, size } = JSON.parse(stdout);
  console.log(`Cleaning dropped ${dropped} of ${size} pairs in ${seconds.toFixed(0)} s.`);
  const [before, after] = await Promise.all(projects.map(trainAndScore));
  for (const [name, { bleu, chrf }] of Object.entries({ before, after })) {
    console.log(
      `${name} cleaning, ${MINUTES} min: BLEU ${bleu.toFixed(2)}, chrF ${chrf.toFixed(2)}`,
    );
  }

  // Cleaning again asks the new model about the doubtful pairs.
  const [, { run, pairs }] = projects;
  run('clean', 'spoiled');
  const found = run('search', '', '--rule', 'model', '--limit', String(size), '--json');
  const doubted: { position: number }[] = JSON.parse(found.stdout).pairs;
  const spoiled = doubted.filter(({ position }) => pairs[position].fault).length;
  console.log(
    `The model then drops ${doubted.length} more pairs, of which ${spoiled} are spoiled.`,
  );
  if (after.bleu <= before.bleu) throw new Error('Cleaning did not improve the model.');
}
