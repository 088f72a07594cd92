import { Command } from 'commander';
import { YantaError } from '#main/contract/errors';
import {
  EXPERIMENT_KINDS,
  experimentKind,
  experimentOptions,
  experimentRequest,
  experimentScoring,
  experimentTable,
  type Experiment,
  type ExperimentKind,
} from '#main/contract/experiments';
import type { JobHandle, Project } from '#main/features/core';
import type * as Experiments from '#main/features/experiments/index';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print, withProgress } from '../output';
import { textTable } from '../tables';

const load = (): Promise<typeof Experiments> => import('#main/features/experiments/index');

function headline({ name, kind, from, to, state }: Experiment): string {
  return `${name}: ${EXPERIMENT_KINDS[kind].title.toLowerCase()}, ${from} to ${to}, ${state}`;
}

function describe(experiment: Experiment): string {
  const { name, variants, finding, testCorpus, state } = experiment;
  const runs = variants.flatMap((variant) => variant.runs);
  const notes = [
    runs.length > variants.length && 'Scores are means ± standard deviations over the seeds.',
    testCorpus && `The test corpus is "${testCorpus}".`,
    ...runs.map((run) => run.error && `${run.name} failed: ${run.error}`),
    state === 'unfinished' && `To finish it: yanta experiment resume "${name}"`,
    finding,
  ];
  const table = textTable(experimentTable(experiment));
  return [headline(experiment), table, notes.filter(Boolean).join('\n')].join('\n\n').trimEnd();
}

/** Makes the command wait for the jobs that `queue` gives, and then print the experiment. */
function tabulating(
  command: Command,
  environment: Environment,
  queue: (project: Project, name: string) => Promise<JobHandle<unknown>[]>,
): Command {
  return command.argument('<name>', "the experiment's name").action(async (name: string) => {
    const project = await openProject(command, environment);
    const { followInTurn, getExperiment } = await load();
    const jobs = await queue(project, name);
    await withProgress((show) => followInTurn(jobs, show));
    const experiment = await getExperiment(project, name);
    print(command, experiment, describe(experiment));
  });
}

function startCommand(environment: Environment, kind: ExperimentKind): Command {
  const command = projectCommand(kind, EXPERIMENT_KINDS[kind].description);
  const flags =
    kind === 'tokenizers' ? experimentOptions.omit({ tokenizer: true }) : experimentOptions;
  return tabulating(addFlags(command, flags), environment, async (project, name) =>
    (await load()).startExperiment(project, readFlags(command, experimentRequest, { name, kind })),
  );
}

function scoreCommand(environment: Environment): Command {
  const command = projectCommand('score', "score a finished experiment's runs on a test corpus");
  addFlags(command, experimentScoring.omit({ name: true }));
  return tabulating(command, environment, async (project, name) =>
    (await load()).scoreExperiment(project, readFlags(command, experimentScoring, { name })),
  );
}

function listCommand(environment: Environment): Command {
  const command = projectCommand('list', 'list the experiments');
  return command.action(async () => {
    const all = await (await load()).listExperiments(await openProject(command, environment));
    print(command, all, all.map(headline).join('\n') || 'The project has no experiment yet.');
  });
}

function deleteCommand(environment: Environment): Command {
  const command = projectCommand('delete', 'delete an experiment and its models, for good');
  return command
    .argument('<name>')
    .option('--yes', 'confirm it')
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      const project = await openProject(command, environment);
      const { getExperiment, removeExperiment } = await load();
      const experiment = await getExperiment(project, name);
      const what = `"${experiment.name}" and its models`;
      if (!yes)
        throw new YantaError(
          'INVALID_INPUT',
          `Deleting ${what} cannot be undone. Add --yes to do it.`,
        );
      await removeExperiment(project, name);
      print(command, experiment, `Deleted ${what}.`);
    });
}

export function experimentCommand(environment: Environment): Command {
  const resume = projectCommand('resume', 'train the runs that have not finished');
  const show = projectCommand('show', "print an experiment's table");
  const command = new Command('experiment').description(
    'train several models that differ in one thing, and tabulate their scores',
  );
  for (const kind of experimentKind.options) command.addCommand(startCommand(environment, kind));
  return command
    .addCommand(
      tabulating(resume, environment, async (project, name) =>
        (await load()).resumeExperiment(project, name),
      ),
    )
    .addCommand(scoreCommand(environment))
    .addCommand(tabulating(show, environment, () => Promise.resolve([])))
    .addCommand(listCommand(environment))
    .addCommand(deleteCommand(environment));
}
