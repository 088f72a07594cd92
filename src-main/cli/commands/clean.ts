import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function cleanCommand(environment: Environment): Command {
  void environment;
  return projectCommand('clean', 'score and filter a corpus');
}
