import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function importCommand(environment: Environment): Command {
  void environment;
  return projectCommand('import', 'import text as a corpus');
}
