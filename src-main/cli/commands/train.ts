import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function trainCommand(environment: Environment): Command {
  void environment;
  return projectCommand('train', 'train a model');
}
