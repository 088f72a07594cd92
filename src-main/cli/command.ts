import { Command } from 'commander';
import type { Project } from '#main/features/core';
import type { Environment } from './environment';

/** A command that prints a result. */
export function plainCommand(name: string, description: string): Command {
  return new Command(name).description(description).option('--json', 'print one JSON value');
}

/** A command that works on a project. */
export function projectCommand(name: string, description: string): Command {
  return plainCommand(name, description).option('--project <dir>', "the project's folder", '.');
}

export async function openProject(command: Command, environment: Environment): Promise<Project> {
  return (await environment.core()).open(command.opts<{ project: string }>().project);
}
