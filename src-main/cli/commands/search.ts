import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function searchCommand(environment: Environment): Command {
  void environment;
  return projectCommand('search', 'find pairs');
}
