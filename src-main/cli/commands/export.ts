import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function exportCommand(environment: Environment): Command {
  void environment;
  return projectCommand('export', "write a corpus's kept pairs to a file");
}
