import type { Updateable } from 'kysely';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type { Model, TrainingPoint, TrainingSetup } from '#main/contract/training';
import { itemName } from '#main/contract/fields';
import type { Store } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';

export function modelFolder({ folder }: Store, name: string): string {
  // A project may come from someone else, so a stored name is checked before it becomes a path.
  return join(folder, 'models', itemName.parse(name));
}

/** Newest first. */
export async function listModels({ db }: Store): Promise<Model[]> {
  const rows = await db.selectFrom('models').selectAll().orderBy('id', 'desc').execute();
  return rows.map(({ id, name, state, jobId, createdAt, ...row }) => ({
    id,
    name,
    from: row.sourceLanguage,
    to: row.targetLanguage,
    state,
    jobId,
    setup: JSON.parse(row.setup ?? 'null') as TrainingSetup | null,
    best: JSON.parse(row.best ?? 'null') as TrainingPoint | null,
    notices: JSON.parse(row.notices) as Model['notices'],
    createdAt,
  }));
}

export async function getModel(store: Store, name: string): Promise<Model> {
  const models = await listModels(store);
  const model = models.find((candidate) => candidate.name === name.normalize());
  if (model) return model;
  const known = models.map((candidate) => `"${candidate.name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no model named "${name}". ${known ? `The project has ${known}.` : 'Train one first.'}`,
  );
}

/** A model that has weights to translate with. */
export async function getUsableModel(store: Store, name: string): Promise<Model> {
  const model = await getModel(store, name);
  if (model.best) return model;
  throw new YantaError(
    'BUSY',
    `The model "${name}" has had no dev score yet. ${model.state === 'stopped' ? 'Resume it' : 'Try again soon'}.`,
  );
}

export async function trainingPoints(store: Store, name: string): Promise<TrainingPoint[]> {
  const { id } = await getModel(store, name);
  const rows = await store.db
    .selectFrom('trainingPoints')
    .select('point')
    .where('modelId', '=', id)
    .orderBy('step')
    .execute();
  return rows.map(({ point }) => JSON.parse(point) as TrainingPoint);
}

export async function updateModel(
  { db }: Store,
  id: number,
  change: Updateable<Tables['models']>,
): Promise<void> {
  await db.updateTable('models').set(change).where('id', '=', id).execute();
}

export async function deleteModel(
  store: Store,
  { id, name }: Pick<Model, 'id' | 'name'>,
): Promise<void> {
  await rm(modelFolder(store, name), { recursive: true, force: true });
  await store.db.deleteFrom('models').where('id', '=', id).execute();
}

export async function removeModel(store: Store, name: string): Promise<void> {
  const model = await getModel(store, name);
  if (model.state === 'training')
    throw new YantaError('BUSY', `The model "${name}" is still training. Stop it first.`);
  await deleteModel(store, model);
}
