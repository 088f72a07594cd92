import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { YantaError } from '#main/contract/errors';
import type { Direction } from '#main/contract/models';
import type { Model, TrainingOptions, TrainingRequest } from '#main/contract/training';
import type { Store } from '#main/store/store';
import { chooseDirection } from './direction';
import { listModels, modelFolder } from './models';

/** A request with its direction settled, and paths that start from the project's folder. */
export type Settled<Options extends TrainingOptions = TrainingOptions> = Options & Direction;

const PATHS = ['parent', 'auxiliary', 'sourceVectors', 'targetVectors'] as const;

function withPaths<Options extends TrainingOptions>(
  options: Options,
  change: (path: string) => string,
): Options {
  const changed = { ...options };
  for (const key of PATHS) changed[key] &&= change(changed[key]);
  return changed;
}

/** A model of the project may still be in the queue, so only its name is looked for. */
async function findParent(store: Store, parent: string): Promise<string> {
  const own = (await listModels(store)).find(({ name }) => name === parent.normalize());
  if (own) return modelFolder(store, own.name);
  if (existsSync(resolve(parent, 'manifest.json'))) return parent;
  throw new YantaError(
    'NOT_FOUND',
    `"${parent}" is neither a model of this project nor a model's folder, such as OTHER/models/NAME.`,
  );
}

export async function settle<Options extends TrainingOptions>(
  store: Store,
  options: Options,
): Promise<Settled<Options>> {
  const parent = options.parent && (await findParent(store, options.parent));
  const portable = withPaths({ ...options, parent }, (path) => relative(store.folder, path) || '.');
  return { ...portable, ...chooseDirection(store, options) };
}

export function withFullPaths<Options extends TrainingOptions>(
  { folder }: Store,
  options: Options,
): Options {
  return withPaths(options, (path) => resolve(folder, path));
}

/** What a model was started with. */
export async function requestOf(store: Store, { id }: Model): Promise<Settled<TrainingRequest>> {
  const { request } = await store.db
    .selectFrom('models')
    .select('request')
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  return withFullPaths(store, JSON.parse(request) as Settled<TrainingRequest>);
}
