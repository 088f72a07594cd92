import { YantaError } from '#main/contract/errors';
import type { Project } from '#main/jobs/project';
import { Worker } from '#main/jobs/worker';
import { jobKinds } from './job-kinds';
import { closeProject, openProject, projectId, UserSettings } from './projects';

export type { JobHandle } from '#main/jobs/queue';
export type { Project };

/** Where things are on this computer. The entries work that out. */
export interface Places {
  workerEntry: string;
  resources: string;
  renderer: string;
  /** The user's own settings. */
  settings: string;
  /** The default parent of new projects. */
  projects: string;
}

/** What the window, the browser and the command all stand on: the open projects. */
export class Core {
  readonly settings: UserSettings;
  /** For tasks that need no project. */
  readonly worker: Worker;
  private readonly projects = new Map<string, Promise<Project>>();

  constructor(readonly places: Places) {
    this.settings = new UserSettings(places.settings);
    this.worker = new Worker(places.workerEntry);
  }

  open(folder: string): Promise<Project> {
    const id = projectId(folder);
    let project = this.projects.get(id);
    if (!project) {
      project = openProject(folder, jobKinds, this.places.workerEntry);
      this.projects.set(id, project);
      project.catch(() => this.projects.delete(id));
    }
    return project;
  }

  /** Finds an open or recently opened project. */
  async find(id: string): Promise<Project> {
    const open = this.projects.get(id);
    if (open) return open;
    const recent = (await this.settings.recentProjects()).find((project) => project.id === id);
    if (!recent) throw new YantaError('NOT_FOUND', 'That project has moved. Open it again.');
    return this.open(recent.folder);
  }

  /** Whether any open project has a job of this process under way. */
  async isBusy(): Promise<boolean> {
    const projects = await Promise.allSettled(this.projects.values());
    return projects.some((project) => project.status === 'fulfilled' && project.value.jobs.busy);
  }

  /** Cancels running jobs and closes every project. */
  async close(): Promise<void> {
    const projects = [...this.projects.values()];
    this.projects.clear();
    await Promise.allSettled([
      ...projects.map((project) => project.then(closeProject)),
      this.worker.stop(),
    ]);
  }
}
