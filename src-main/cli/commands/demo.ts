import type { Command } from 'commander';
import * as z from 'zod';
import { formatCount } from '#main/contract/counts';
import { trainingOptions } from '#main/contract/training';
import type { DemoResult } from '#main/features/sample/index';
import { plainCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print, withProgress } from '../output';
import { scoreTable } from '../tables';

const flags = z.object({
  minutes: trainingOptions.shape.minutes.unwrap().default(1.75).describe('the time to train for'),
  threads: trainingOptions.shape.threads,
});

function describe({ evaluation, examples }: DemoResult, name: string, folder: string): string {
  return [
    `The first ${examples.length} of ${evaluation.size} test phrases, each a new combination of words seen in training:`,
    ...examples.map(
      ({ source, reference, outputs }) =>
        `${source}\n  reference  ${reference}\n  model      ${outputs[0].text}`,
    ),
    scoreTable([evaluation]),
    [
      `To read them all, run "yanta studio" (in a clone, "npm run studio"), open "${name}" and choose Review.`,
      'To translate a phrase of your own:',
      `  echo "red book" | yanta translate --model ${evaluation.system} --project "${folder}"`,
      'The model knows only the names of emoji and symbols: sentences need a corpus of sentences.',
    ].join('\n'),
  ].join('\n\n');
}

export function demoCommand(environment: Environment): Command {
  const command = plainCommand(
    'demo',
    'import an English–Nepali sample, train, translate and score, in about two minutes',
  );
  return addFlags(command, flags).action(async () => {
    const limits = readFlags(command, flags);
    const core = await environment.core();
    const { createSampleProject, importSample, runDemo } =
      await import('#main/features/sample/index');
    const info = await createSampleProject(core.places.projects);
    const project = await core.open(info.folder);
    const [{ size }] = await importSample(project, core.places.resources);
    await core.settings.remember(info);
    process.stderr.write(
      `Created ${info.folder}. Training on ${formatCount(size)} English–Nepali names of emoji and symbols.\n`,
    );
    const result = await withProgress((show) => runDemo(project, limits, show));
    print(command, { project: info, ...result }, describe(result, info.name, info.folder));
  });
}
