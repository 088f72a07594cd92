import { readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type {
  Model,
  ResumeRequest,
  TrainingEstimate,
  TrainingRequest,
} from '#main/contract/training';
import { discardUnfinishedCorpora } from '#main/features/corpus/index';
import type { JobKind, Task } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import type { Settled } from './input';
import { deleteModel, getModel, listModels, modelFolder, updateModel } from './models';

export type TrainingInput = { start: Settled<TrainingRequest> } | { resume: ResumeRequest };

export const estimateTask: Task<{ folder: string; options: Settled }, TrainingEstimate> = {
  name: 'training.estimate',
};

export async function isPauseRequested({ db }: Store, id: number): Promise<boolean> {
  const row = await db
    .selectFrom('models')
    .select('pauseRequested')
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.pauseRequested === 1;
}

export const trainingJob: JobKind<TrainingInput, Model> = {
  name: 'training.train',
  lane: 'model',
  async tidy(store, jobId, failure) {
    await discardUnfinishedCorpora(store, jobId);
    const model = (await listModels(store)).find((candidate) => candidate.jobId === jobId);
    if (model?.state !== 'training') return;
    // A run that was refused, or cancelled before it began, leaves nothing.
    const interrupted =
      failure?.code === 'WORKER_DIED' || (await isPauseRequested(store, model.id));
    if (!model.setup && !interrupted) return deleteModel(store, model);
    // The worker may have been killed while it wrote a checkpoint.
    const folder = modelFolder(store, model.name);
    for (const file of await readdir(folder).catch(() => [])) {
      if (file.endsWith('.part')) await rm(join(folder, file), { force: true });
    }
    await updateModel(store, model.id, { state: 'stopped' });
  },
};

export function nameTaken(name: string): YantaError {
  return new YantaError(
    'ALREADY_EXISTS',
    `A model named "${name}" already exists. Choose another name.`,
  );
}

/** Gives a job its model. The core does so at once, and the worker again in case it is first. */
export async function claimModel(
  store: Store,
  input: TrainingInput,
  jobId: number,
): Promise<Model> {
  const { name } = 'start' in input ? input.start : input.resume;
  const claim = { state: 'training', jobId, pauseRequested: 0 } as const;
  if ('start' in input) {
    const { from: sourceLanguage, to: targetLanguage } = input.start;
    const request = JSON.stringify(input.start);
    await store.db
      .insertInto('models')
      .values({ name, sourceLanguage, targetLanguage, request, ...claim, createdAt: Date.now() })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  } else {
    await store.db
      .updateTable('models')
      .set(claim)
      .where('name', '=', name)
      .where('state', '=', 'stopped')
      .where('jobId', '<', jobId)
      .execute();
  }
  const model = await getModel(store, name).catch(() => undefined);
  if (model?.jobId === jobId) return model;
  if ('start' in input) throw nameTaken(name);
  throw new YantaError('BUSY', `The model "${name}" has already been resumed.`);
}
