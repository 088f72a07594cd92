/** Trains on spoiled Multi30k before and after cleaning, for the same time. YANTA_MINUTES sets it. */
import { join } from 'node:path';
import { yanta } from '../harness';
import { benchProject, dataPairs, spoiledCorpus } from '../spoiled';

export const long = true;

export async function run() {
  const minutes = process.env.YANTA_MINUTES ?? '2';
  const project = benchProject('de');
  project.add('spoiled', spoiledCorpus('Multi30k').pairs);
  project.add('dev', dataPairs('en-de/multi30k.dev', 'de'), '--role', 'dev');
  const test = dataPairs('en-de/multi30k.test', 'de');
  const [input, reference] = project.add('test', test, '--role', 'test');
  const trainAndScore = (name: string) => {
    project.run('train', name, '--from', 'en', '--to', 'de', '--minutes', minutes, '--seed', '1');
    const output = join(project.folder, `${name}.out.txt`);
    project.run('translate', input, '--model', name, '--out', output);
    const [{ scores }] = JSON.parse(yanta(['score', output, '--ref', reference, '--json']).stdout);
    console.log(
      `${name} cleaning, ${minutes} min: BLEU ${scores.bleu.score.toFixed(2)}, chrF ${scores.chrf.score.toFixed(2)}`,
    );
    return scores.bleu.score;
  };
  const before = trainAndScore('before');
  const { dropped, rules } = JSON.parse(project.run('clean', 'spoiled', '--json').stdout);
  const byModel = rules.find(({ rule }: { rule: string }) => rule === 'model')?.dropped;
  console.log(`Cleaning dropped ${dropped} pairs, ${byModel} of them on the first model's word.`);
  if (trainAndScore('after') <= before) throw new Error('Cleaning did not improve the model.');
}
