import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function normaliseCommand(environment: Environment): Command {
  void environment;
  return projectCommand('normalise', 'normalise a corpus');
}
