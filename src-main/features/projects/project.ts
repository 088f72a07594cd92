import { createHash } from 'node:crypto';
import { basename, resolve } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type { ProjectInfo, ProjectLanguages } from '#main/contract/projects';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import { JobQueue } from '#main/jobs/queue';
import { Worker } from '#main/jobs/worker';
import { createStore, openStore, type Store } from '#main/store/store';

export function projectId(folder: string): string {
  return createHash('sha256').update(resolve(folder)).digest('hex').slice(0, 12);
}

export function describeProject({ folder, languages }: Omit<Store, 'db'>): ProjectInfo {
  return { id: projectId(folder), name: basename(folder), folder, ...languages };
}

export async function createProject(
  folder: string,
  { from, to }: ProjectLanguages,
): Promise<ProjectInfo> {
  if (from.toLowerCase() === to.toLowerCase()) {
    throw new YantaError('INVALID_INPUT', `Both languages are "${from}". Name two different ones.`);
  }
  await createStore(resolve(folder), { from, to });
  return describeProject({ folder: resolve(folder), languages: { from, to } });
}

export async function openProject(
  folder: string,
  kinds: JobKind[],
  workerEntry: string,
): Promise<Project> {
  const store = await openStore(resolve(folder));
  const jobs = new JobQueue(store, kinds, workerEntry);
  await jobs.recover();
  return { ...store, jobs, worker: new Worker(workerEntry) };
}

export async function closeProject(project: Project): Promise<void> {
  await Promise.all([project.jobs.close(), project.worker.stop()]);
  await project.db.destroy();
}
