import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function opusCommand(environment: Environment): Command {
  void environment;
  return projectCommand('opus', 'list or download public corpora');
}
