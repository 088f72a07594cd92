import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function translateCommand(environment: Environment): Command {
  void environment;
  return projectCommand('translate', 'translate text');
}
