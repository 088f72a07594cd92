import { Command } from 'commander';
import { corpusChanges, countPairs, type CorpusSummary } from '#main/contract/corpus';
import { formatCount } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

function describeCorpus({ name, kind, role, size, counts }: CorpusSummary): string {
  return `${name}: ${kind}, ${role}, ${countPairs(size, kind)}, ${formatCount(counts.kept)} kept`;
}

function listCommand(environment: Environment): Command {
  const command = projectCommand('list', 'list the corpora');
  return command.action(async () => {
    const { summariseCorpora } = await import('#main/features/corpus/index');
    const corpora = await summariseCorpora(await openProject(command, environment));
    print(
      command,
      corpora,
      corpora.map(describeCorpus).join('\n') || 'The project has no corpus yet.',
    );
  });
}

function changeCommand(environment: Environment): Command {
  const command = projectCommand('change', 'rename a corpus, or give it another role');
  return addFlags(command, corpusChanges)
    .argument('<corpus>')
    .action(async (name: string) => {
      const changes = readFlags(command, corpusChanges);
      const project = await openProject(command, environment);
      const { getCorpus, updateCorpus } = await import('#main/features/corpus/index');
      const corpus = await updateCorpus(project, await getCorpus(project, name), changes);
      print(command, corpus, `${corpus.name} has the role ${corpus.role}.`);
    });
}

function deleteCommand(environment: Environment): Command {
  const command = projectCommand('delete', 'delete a corpus with its history, for good');
  return command
    .argument('<corpus>')
    .option('--yes', 'confirm it')
    .action(async (name: string, { yes }: { yes?: boolean }) => {
      const project = await openProject(command, environment);
      const { deleteCorpus, getCorpus } = await import('#main/features/corpus/index');
      const corpus = await getCorpus(project, name);
      const what = `"${corpus.name}" (${countPairs(corpus.size, corpus.kind)})`;
      if (!yes) {
        throw new YantaError(
          'INVALID_INPUT',
          `Deleting ${what} cannot be undone. Add --yes to do it.`,
        );
      }
      await follow(await deleteCorpus(project, corpus));
      print(command, corpus, `Deleted ${what}.`);
    });
}

export function corpusCommand(environment: Environment): Command {
  return new Command('corpus')
    .description('list, rename and delete corpora, or change their role')
    .addCommand(listCommand(environment), { isDefault: true })
    .addCommand(changeCommand(environment))
    .addCommand(deleteCommand(environment));
}
