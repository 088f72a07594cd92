import { resolve } from 'node:path';
import type { ProjectInfo } from '#main/contract/projects';
import type { Core } from '#main/features/core';
import { createProject, describeProject } from '#main/features/projects/index';
import { api, projectApi } from '../procedures';

/** A bare name means a folder in the default place, not in whatever folder Yanta started from. */
function locate(core: Core, folder: string): string {
  return resolve(core.places.projects, folder);
}

export async function openAndRemember(core: Core, folder: string): Promise<ProjectInfo> {
  const project = describeProject(await core.open(folder));
  await core.settings.remember(project);
  return project;
}

export const projectsRouter = {
  recent: api.projects.recent.handler(({ context }) => context.core.settings.recentProjects()),
  defaultFolder: api.projects.defaultFolder.handler(({ context }) => context.core.places.projects),
  create: api.projects.create.handler(async ({ context: { core }, input }) => {
    const { folder } = await createProject(locate(core, input.folder), input);
    return openAndRemember(core, folder);
  }),
  open: api.projects.open.handler(({ context: { core }, input }) =>
    openAndRemember(core, locate(core, input.folder)),
  ),
  current: projectApi.projects.current.handler(({ context }) => describeProject(context.project)),
  preferences: api.projects.preferences.handler(({ context }) =>
    context.core.settings.preferences(),
  ),
  setPreferences: api.projects.setPreferences.handler(({ context, input }) =>
    context.core.settings.setPreferences(input),
  ),
};
