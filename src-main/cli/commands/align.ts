import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function alignCommand(environment: Environment): Command {
  void environment;
  return projectCommand('align', 'align two documents');
}
