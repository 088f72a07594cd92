import type { Command } from 'commander';
import * as z from 'zod';
import { plainCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print } from '../output';

const flags = z.object({
  port: z.int().min(0).max(65535).optional().describe('the port; any free one by default'),
});

export function studioCommand(environment: Environment): Command {
  const command = plainCommand('studio', 'serve the studio to a browser on this computer');
  return addFlags(command, flags)
    .option('--no-open', 'print the address without opening a browser')
    .action(async (options: { open: boolean }) => {
      const { url } = await environment.startServer(readFlags(command, flags).port);
      print(command, { url }, url);
      if (options.open) {
        const { default: open } = await import('open');
        // Without a browser to open, the printed address still serves.
        (await open(url)).on('error', () => {});
      }
      // Serves until the process is interrupted.
      await new Promise(() => {});
    });
}
