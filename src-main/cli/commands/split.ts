import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function splitCommand(environment: Environment): Command {
  void environment;
  return projectCommand('split', 'hold out dev and test sets');
}
