import type { Command } from 'commander';
import { projectCommand } from '../command';
import type { Environment } from '../environment';

export function undoCommand(environment: Environment): Command {
  void environment;
  return projectCommand('undo', 'undo the last change to a corpus');
}
