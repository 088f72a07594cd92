import type { Command } from 'commander';
import * as z from 'zod';
import { countOf } from '#main/contract/counts';
import { exportFormat } from '#main/contract/exchange';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

const exportFlags = z.object({
  format: exportFormat.optional().describe("the format, if not that of the file's extension"),
});

export function exportCommand(environment: Environment): Command {
  const command = projectCommand('export', "write a corpus's kept pairs to a file");
  return addFlags(command, exportFlags)
    .argument('<name>', 'the corpus')
    .argument('<file>', 'the file to write; its extension gives the format')
    .argument('[second]', 'the second of two line-aligned files')
    .action(async (name: string, file: string, second?: string) => {
      const { format } = readFlags(command, exportFlags);
      const project = await openProject(command, environment);
      const { startExport } = await import('#main/features/exchange/index');
      const result = await follow(
        await startExport(project, name, second ? [file, second] : [file], format),
      );
      const summary = `Wrote ${countOf(result.size, 'row')} to ${result.files.join(' and ')}.`;
      print(command, result, [summary, ...result.notes].join('\n'));
    });
}
