import type { Command } from 'commander';
import { once } from 'node:events';
import { translationRequest } from '#main/contract/translation';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print, withProgress } from '../output';

export function translateCommand(environment: Environment): Command {
  const command = projectCommand('translate', 'translate text, one line out for each line in');
  return addFlags(command, translationRequest)
    .argument('[file]', 'a text file; standard input by default')
    .option('--out <file>', 'write the translation here, not to standard output')
    .action(async (file: string | undefined, { out, json }: { out?: string; json?: boolean }) => {
      const settings = readFlags(command, translationRequest);
      const { translateStream, translateToFile } = await import('#main/features/translation/index');
      const project = await openProject(command, environment);
      const source = file ?? process.stdin;
      if (out) {
        await withProgress((show) => translateToFile(project, settings, source, out, show));
        return print(command, { out }, `Wrote ${out}.`);
      }
      let collected = '';
      await withProgress(async (show) => {
        // On a terminal, the translations themselves are the progress.
        for await (const text of translateStream(
          project,
          settings,
          source,
          process.stdout.isTTY ? undefined : show,
        )) {
          if (json) collected += text;
          else if (!process.stdout.write(text)) await once(process.stdout, 'drain');
        }
      });
      if (json) print(command, { translations: collected.split('\n').slice(0, -1) }, '');
    });
}
