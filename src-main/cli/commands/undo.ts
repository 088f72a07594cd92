import type { Command } from 'commander';
import { countPairs, type Change, type Corpus } from '#main/contract/corpus';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { follow, print } from '../output';

function describeChange({ label, size, corpusId }: Change, corpora: Corpus[]): string {
  const corpus = corpora.find(({ id }) => id === corpusId);
  return `"${label}" in ${corpus?.name} (${countPairs(size, corpus?.kind)})`;
}

export function undoCommand(environment: Environment): Command {
  const command = projectCommand('undo', 'undo the last change to a corpus');
  return command
    .argument('[name]', 'the corpus; without it, the last change to any')
    .option('--redo', 'make an undone change again')
    .option('--list', 'show the history, newest first, and change nothing')
    .action(async (name: string | undefined, flags: { redo?: boolean; list?: boolean }) => {
      const project = await openProject(command, environment);
      const { getCorpus, listChanges, listCorpora, undoChange } =
        await import('#main/features/corpus/index');
      const corpus = name === undefined ? undefined : await getCorpus(project, name);
      const corpora = await listCorpora(project);
      if (flags.list) {
        const changes = await listChanges(project, corpus);
        const lines = changes.map(
          (change) => `${describeChange(change, corpora)}${change.undone ? ', undone' : ''}`,
        );
        return print(command, changes, lines.join('\n') || 'Nothing has been changed yet.');
      }
      const started = await undoChange(project, { corpus, redo: flags.redo });
      const change = 'job' in started ? await follow(started.job) : started.change;
      print(
        command,
        change,
        `${flags.redo ? 'Redid' : 'Undid'} ${describeChange(change, corpora)}.`,
      );
    });
}
