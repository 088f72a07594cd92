import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function demoCommand(environment: Environment): Command {
  void environment;
  return projectCommand('demo', 'run the bundled sample');
}
