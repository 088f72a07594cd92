import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Corpus } from '#main/contract/corpus';
import type { ProjectInfo } from '#main/contract/projects';
import { discardUnfinishedCorpora } from '#main/features/corpus/index';
import { createProject } from '#main/features/projects/index';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';

export const SAMPLE_LANGUAGES = { from: 'en', to: 'ne' };

export const sampleJob: JobKind<{ folder: string }, Corpus[]> = {
  name: 'sample.import',
  lane: 'data',
  tidy: discardUnfinishedCorpora,
};

/** Takes the first free name of "Sample", "Sample 2" and so on: an earlier copy may hold work. */
export function createSampleProject(parent: string): Promise<ProjectInfo> {
  let folder = join(parent, 'Sample');
  for (let copy = 2; existsSync(folder); copy++) folder = join(parent, `Sample ${copy}`);
  return createProject(folder, SAMPLE_LANGUAGES);
}

/** Gives a new project the sample's training, dev and test corpora. */
export async function importSample(project: Project, resources: string): Promise<Corpus[]> {
  const input = { folder: join(resources, 'sample') };
  return (await project.jobs.start(sampleJob, 'Import the sample', input)).result;
}
