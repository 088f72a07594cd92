import { existsSync } from 'node:fs';
import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import type { Model, TrainingRequest } from '#main/contract/training';
import { discardUnfinishedCorpora } from '#main/features/corpus/index';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Store } from '#main/store/store';
import { chooseDirection } from './direction';
import { deleteModel, getModel, listModels, modelFolder } from './models';

export type TrainingInput = TrainingRequest & Direction;

export const trainingJob: JobKind<TrainingInput, Model> = {
  name: 'training.train',
  lane: 'model',
  async tidy(store, jobId) {
    await discardUnfinishedCorpora(store, jobId);
    const model = (await listModels(store)).find((candidate) => candidate.jobId === jobId);
    if (model?.state !== 'training') return;
    if (!model.best) return deleteModel(store, model);
    // The worker may have been killed while it wrote a checkpoint.
    const folder = modelFolder(store, model.name);
    for (const file of await readdir(folder).catch(() => [])) {
      if (file.endsWith('.part')) await rm(join(folder, file), { force: true });
    }
    await store.db
      .updateTable('models')
      .set({ state: 'stopped' })
      .where('id', '=', model.id)
      .execute();
  },
};

function nameTaken(name: string): YantaError {
  return new YantaError(
    'ALREADY_EXISTS',
    `A model named "${name}" already exists. Choose another name.`,
  );
}

/** Lists a job's model. The core does so at once, and the worker again in case it is first. */
export async function claimModel(
  store: Store,
  { name, from, to }: TrainingInput,
  jobId: number,
): Promise<Model> {
  await store.db
    .insertInto('models')
    .values({
      name,
      sourceLanguage: from,
      targetLanguage: to,
      state: 'training',
      jobId,
      createdAt: Date.now(),
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const model = await getModel(store, name).catch(() => undefined);
  if (model?.jobId !== jobId) throw nameTaken(name);
  return model;
}

export async function startTraining(
  project: Project,
  request: TrainingRequest,
): Promise<JobHandle<Model>> {
  const input = { ...request, ...chooseDirection(project, request) };
  const taken = (await listModels(project)).some(
    ({ name }) => name.toLowerCase() === input.name.toLowerCase(),
  );
  if (taken || existsSync(modelFolder(project, input.name))) throw nameTaken(input.name);
  const job = await project.jobs.start(trainingJob, `Train ${input.name}`, input);
  await claimModel(project, input, job.id);
  return job;
}
