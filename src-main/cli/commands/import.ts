import { resolve } from 'node:path';
import type { Command } from 'commander';
import { YantaError, type Failure } from '#main/contract/errors';
import {
  contentOptions,
  corpusOptions,
  describeImport,
  readChoices,
  type ImportResult,
} from '#main/contract/exchange';
import type { ProjectLanguages } from '#main/contract/projects';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

const importFlags = corpusOptions.extend({ ...contentOptions.shape, ...readChoices.shape });

/** The studio offers a button where the command offers a flag. */
function wayOut({ details = {} }: Failure, { from, to }: ProjectLanguages): string {
  const { problem, good, needed, source, target, encoding } = details;
  if (problem === 'bad-units' && good) return ' To take them, add --skip-bad.';
  if (problem === 'one-language')
    return ` For monolingual text, add --mono ${from} or --mono ${to}.`;
  if (problem === 'unequal-lines' && source) {
    const files = [source, target].map((path) => JSON.stringify(path)).join(' ');
    return ` Use: yanta align ${files} --from ${from} --to ${to} --lines --name NAME`;
  }
  if (problem === 'columns') {
    return needed === 1
      ? ' Name the right one with --columns.'
      : ` To say which is ${from} and which is ${to}, add --columns FIRST,SECOND.`;
  }
  return encoding ? ' If you know its encoding, name it with --encoding.' : '';
}

export function printImport(command: Command, result: ImportResult): void {
  const { corpus, ...rest } = result;
  const faults = result.badUnits.map(({ file, line, cause }) => `${file}, line ${line}: ${cause}.`);
  print(
    command,
    { ...corpus, ...rest },
    [describeImport(result), ...faults, ...result.notes].join('\n'),
  );
}

export function importCommand(environment: Environment): Command {
  const command = projectCommand('import', 'import text as a corpus');
  return addFlags(command, importFlags)
    .argument(
      '<file...>',
      'a bilingual file, two line-aligned files (source first), or a folder or zip of such',
    )
    .action(async (paths: string[]) => {
      const listed = command.opts<{ columns?: string[] }>().columns;
      if (listed) command.setOptionValue('columns', listed.join(',').split(','));
      const options = readFlags(command, importFlags);
      const project = await openProject(command, environment);
      const { startImport } = await import('#main/features/exchange/index');
      const job = await startImport(project, {
        ...options,
        files: paths.map((path) => ({ path: resolve(path) })),
        choices: readChoices.parse(options),
        choicesBySource: {},
      });
      const result = await follow(job).catch((error: YantaError) => {
        throw new YantaError(
          error.code,
          error.message + wayOut(error, project.languages),
          error.details,
        );
      });
      printImport(command, result);
    });
}
