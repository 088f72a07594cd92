import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function scoreCommand(environment: Environment): Command {
  void environment;
  return projectCommand('score', 'score translations');
}
