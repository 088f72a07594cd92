import { Command } from 'commander';
import * as z from 'zod';
import { YantaError } from '#main/contract/errors';
import {
  comparison,
  nameSystems,
  outputsRequest,
  REPORT_FORMATS,
  reportFormat,
} from '#main/contract/evaluation';
import { rowQuery, systemName, testSetFlags } from '#main/contract/evaluation';
import type { Comparison, ReportFormat } from '#main/contract/evaluation';
import { metricOptions } from '#main/contract/metrics';
import type { Project } from '#main/features/core';
import type * as Feature from '#main/features/evaluation/index';
import { openProject, projectCommand } from '../command';
import { describeContests, describeLeaderboard, describeRows } from '../comparison-text';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';
import { reportTables, scoreTable } from '../tables';

const loadFeature = (): Promise<typeof Feature> => import('#main/features/evaluation/index');

const setFlags = testSetFlags.omit({ system: true });
const compareFlags = testSetFlags.extend({
  metric: comparison.shape.metric,
  baseline: z.string().optional().describe('the system to test against; by default the best'),
});

interface Chosen {
  project: Project;
  feature: typeof Feature;
  choice: Comparison;
}

async function choose(command: Command, environment: Environment): Promise<Chosen> {
  const { metric, baseline, ...names } = readFlags(command, compareFlags);
  const [project, feature] = [await openProject(command, environment), await loadFeature()];
  const { testSet, evaluations } = await feature.findEvaluations(project, names);
  const base = await feature.findEvaluations(project, {
    ...names,
    system: baseline ? [baseline] : [],
  });
  const systems = evaluations.map(({ id }) => id);
  const choice = { testSetId: testSet.id, metric, systems, baseline: base.evaluations.at(0)?.id };
  return { project, feature, choice };
}

function scoresCommand(environment: Environment): Command {
  const command = projectCommand('scores', 'rank the systems, and test each against a baseline');
  return addFlags(command, compareFlags).action(async () => {
    const { project, feature, choice } = await choose(command, environment);
    const board = await feature.readLeaderboard(project, choice);
    print(command, board, describeLeaderboard(board));
  });
}

function importCommand(environment: Environment): Command {
  const flags = outputsRequest.omit({ files: true }).extend({
    name: z.array(systemName).optional().describe("each file's system; from its name by default"),
  });
  const command = projectCommand('import', "score other systems' translations of a test corpus");
  return addFlags(command, flags)
    .argument('<file...>', 'one translation a line, in the order of the corpus')
    .action(async (paths: string[]) => {
      const { name = nameSystems(paths) } = readFlags(command, flags);
      if (name.length !== paths.length) {
        throw new YantaError('INVALID_INPUT', 'Give --name once for each file, or not at all.');
      }
      const files = paths.map((path, at) => ({ path, system: name[at] }));
      const request = readFlags(command, outputsRequest, { files });
      const project = await openProject(command, environment);
      const evaluations = await follow(
        await (await loadFeature()).startImportOutputs(project, request),
      );
      print(command, evaluations, scoreTable(evaluations));
    });
}

function sentencesCommand(environment: Environment): Command {
  const flags = rowQuery.pick({ order: true, search: true }).extend({
    focus: z.string().optional().describe('the system to sort by; the best besides the baseline'),
    limit: rowQuery.shape.limit.unwrap().default(10).describe('how many to show'),
  });
  const command = projectCommand('sentences', 'show sources, references and outputs together');
  return addFlags(addFlags(command, compareFlags), flags).action(async () => {
    const { focus: name, ...query } = readFlags(command, flags);
    const { project, feature, choice } = await choose(command, environment);
    const { testSet, baseline, standings } = await feature.readLeaderboard(project, choice);
    const named = await feature.findEvaluations(project, {
      corpus: testSet.name,
      to: testSet.to,
      system: name ? [name] : [],
    });
    const focus = named.evaluations.at(0) ?? standings.find(({ id }) => id !== baseline.id);
    const page = await feature.readRows(project, {
      ...choice,
      ...query,
      systems: standings.map(({ id }) => id),
      baseline: baseline.id,
      focus: focus?.id,
      offset: 0,
    });
    const systems = standings.map(({ system }) => system);
    print(command, { systems, ...page }, describeRows(page, standings));
  });
}

function breakdownsCommand(environment: Environment): Command {
  const command = projectCommand('breakdowns', 'score by length, word frequency and corpus');
  return addFlags(command, compareFlags).action(async () => {
    const { project, feature, choice } = await choose(command, environment);
    const tables = await feature.readBreakdowns(project.worker, project, choice);
    print(command, tables, reportTables(tables));
  });
}

function phrasesCommand(environment: Environment): Command {
  const command = projectCommand('phrases', 'list the phrases that a system gets right more often');
  return addFlags(command, compareFlags).action(async () => {
    const { project, feature, choice } = await choose(command, environment);
    const contests = await feature.readPhrases(project.worker, project, choice);
    print(command, contests, describeContests(contests));
  });
}

function formatOf(path: string): ReportFormat {
  const fitting = reportFormat.options.filter((each) =>
    path.toLowerCase().endsWith(REPORT_FORMATS[each].ending),
  );
  const format = fitting.at(-1);
  if (format) return format;
  const endings = Object.values(REPORT_FORMATS).map(({ ending }) => ending);
  throw new YantaError(
    'INVALID_INPUT',
    `End the name of ${path} in one of ${endings.join(', ')}, or give --format.`,
  );
}

function reportCommand(environment: Environment): Command {
  const flags = z.object({
    format: reportFormat.optional().describe("if not that of the file's ending"),
  });
  const command = projectCommand('report', 'write a web page, a CSV file or a LaTeX table');
  return addFlags(addFlags(command, compareFlags), flags)
    .argument('<file>', 'ends in .html, .csv, .sentences.csv or .tex')
    .action(async (path: string) => {
      const { format = formatOf(path) } = readFlags(command, flags);
      const { project, feature, choice } = await choose(command, environment);
      const { humanResults } = await import('#main/features/ratings/index');
      const human = await humanResults(project, choice.testSetId);
      const job = await feature.startReport(project, { ...choice, format, path, human });
      print(command, { file: await follow(job), format }, `Wrote ${path}.`);
    });
}

function rescoreCommand(environment: Environment): Command {
  const command = projectCommand('rescore', 'score every system again, with these settings');
  return addFlags(addFlags(command, setFlags), metricOptions).action(async () => {
    const options = readFlags(command, metricOptions);
    const { project, feature, choice } = await choose(command, environment);
    const evaluations = await follow(
      await feature.startRescore(project, choice.testSetId, options),
    );
    print(command, evaluations, scoreTable(evaluations));
  });
}

function removeCommand(environment: Environment): Command {
  const command = projectCommand('remove', "remove a system's output and scores from a test set");
  return addFlags(command, setFlags)
    .argument('<system...>')
    .action(async (system: string[]) => {
      const names = { ...readFlags(command, setFlags), system };
      const [project, feature] = [await openProject(command, environment), await loadFeature()];
      const { testSet, evaluations } = await feature.findEvaluations(project, names);
      for (const { id } of evaluations) await feature.removeEvaluation(project, id);
      print(command, evaluations, `Removed ${system.join(', ')} from ${testSet.name}.`);
    });
}

export function compareCommand(environment: Environment): Command {
  const command = new Command('compare')
    .description('compare models and imported outputs on a test set')
    .addCommand(scoresCommand(environment), { isDefault: true });
  const others = [
    importCommand,
    sentencesCommand,
    breakdownsCommand,
    phrasesCommand,
    reportCommand,
    rescoreCommand,
    removeCommand,
  ];
  for (const create of others) command.addCommand(create(environment));
  return command;
}
