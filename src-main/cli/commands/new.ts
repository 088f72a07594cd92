import type { Command } from 'commander';
import { projectLanguages } from '#main/contract/projects';
import { plainCommand } from '../command';
import { addFlags, readFlags } from '../flags';
import { print } from '../output';

export function newCommand(): Command {
  const command = plainCommand('new', 'create a project; its models may run either way');
  return addFlags(command, projectLanguages)
    .argument('<dir>', "the project's folder")
    .action(async (folder: string) => {
      const languages = readFlags(command, projectLanguages);
      const { createProject } = await import('#main/features/projects/index');
      const project = await createProject(folder, languages);
      print(
        command,
        project,
        `Created a project for ${project.from} and ${project.to} in ${project.folder}.`,
      );
    });
}
