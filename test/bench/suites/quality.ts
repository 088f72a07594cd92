/** Trains with default settings through the command, and scores the test set. QUALITY names one corpus. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dataLines, dataPath, scratchFolder, yanta } from '../harness';

export const long = true;

const RUNS = [
  { name: 'multi30k', to: 'de', minutes: 5 },
  { name: 'bible', to: 'hi', minutes: 10 },
  { name: 'software', to: 'ne', minutes: 10 },
];

export async function run() {
  for (const { name, to, minutes } of RUNS.filter(
    (run) => run.name === (process.env.QUALITY ?? run.name),
  )) {
    // YANTA_KEEP names a folder in which to leave the projects and outputs, for reading.
    const cwd = join(process.env.YANTA_KEEP ?? scratchFolder(), name);
    mkdirSync(cwd, { recursive: true });
    const file = (split: string, language: string) =>
      `parallel/en-${to}/${name}.${split}.${language}.gz`;
    yanta(['new', '.', '--from', 'en', '--to', to], { cwd });
    for (const role of ['train', 'dev', 'test']) {
      yanta(
        [
          'import',
          dataPath(file(role, 'en')),
          dataPath(file(role, to)),
          '--name',
          role,
          '--role',
          role,
        ],
        { cwd },
      );
    }

    const training = yanta(['train', 'model', '--minutes', String(minutes), '--json'], { cwd });
    const { setup, best } = JSON.parse(training.stdout);
    const sources = dataLines(file('test', 'en'));
    const translation = yanta(['translate', '--model', 'model'], {
      cwd,
      input: sources.join('\n'),
    });
    writeFileSync(join(cwd, 'output.txt'), translation.stdout);
    const scoring = yanta(
      [
        'score',
        'output.txt',
        '--ref',
        dataPath(file('test', to)),
        '--metrics',
        'bleu,chrf++',
        '--json',
      ],
      { cwd },
    );
    const [{ scores }] = JSON.parse(scoring.stdout);

    console.log(
      `${name} en-${to}: ${training.seconds.toFixed(0)} s, ${best.epoch.toFixed(1)} passes, ${JSON.stringify(setup.plan)}`,
    );
    console.log(
      `  dev, greedy: BLEU ${best.dev.bleu.toFixed(2)}, chrF++ ${best.dev.chrf.toFixed(2)}`,
    );
    console.log(
      `  test, beam 5: BLEU ${scores.bleu.score.toFixed(2)}, chrF++ ${scores['chrf++'].score.toFixed(2)}`,
    );
    console.log(
      `  ${sources.length} lines translated in ${translation.seconds.toFixed(1)} s, start-up included`,
    );
  }
}
