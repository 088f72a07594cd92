import type { Selectable } from 'kysely';
import { YantaError, type Failure } from '#main/contract/errors';
import { evaluationRequest, type Evaluation } from '#main/contract/evaluation';
import type { Experiment, ExperimentKind, MeasureName, Variant } from '#main/contract/experiments';
import type { Model } from '#main/contract/training';
import { listEvaluations } from '#main/features/evaluation/index';
import { listModels } from '#main/features/training/index';
import type { Store } from '#main/store/store';
import type { Tables } from '#main/store/tables/index';
import type { PlannedRun } from './design';
import { conclude, measureOf } from './findings';

export type ExperimentRow = Selectable<Tables['experiments']>;

export interface StoredRun extends PlannedRun {
  id: number;
  model: Model | null;
  error: string | null;
}

export async function insertExperiment(
  { db }: Store,
  { name, kind }: { name: string; kind: ExperimentKind },
  runs: PlannedRun[],
): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    const row = await transaction
      .insertInto('experiments')
      .values({ name, kind, createdAt: Date.now() })
      .returning('id')
      .executeTakeFirstOrThrow();
    const values = runs.map(({ variant, request }) => ({
      experimentId: row.id,
      variant,
      request: JSON.stringify(request),
    }));
    await transaction.insertInto('experimentRuns').values(values).execute();
  });
}

function readRows({ db }: Store): Promise<ExperimentRow[]> {
  return db.selectFrom('experiments').selectAll().orderBy('id', 'desc').execute();
}

export async function checkExperimentName(store: Store, name: string): Promise<void> {
  if ((await readRows(store)).every((row) => row.name.toLowerCase() !== name.toLowerCase())) return;
  throw new YantaError(
    'ALREADY_EXISTS',
    `An experiment named "${name}" already exists. Resume it, or choose another name.`,
  );
}

export async function findRow(store: Store, name: string): Promise<ExperimentRow> {
  const rows = await readRows(store);
  const row = rows.find((candidate) => candidate.name === name.trim().normalize());
  if (row) return row;
  const known = rows.map((candidate) => `"${candidate.name}"`).join(', ');
  throw new YantaError(
    'NOT_FOUND',
    `There is no experiment named "${name}". The project has ${known || 'none'}.`,
  );
}

/** In the order in which they are queued. */
export async function readRuns(
  store: Store,
  { id }: ExperimentRow,
  known?: Model[],
): Promise<StoredRun[]> {
  const models = known ?? (await listModels(store));
  const rows = await store.db
    .selectFrom('experimentRuns as runs')
    .leftJoin('jobs', 'jobs.id', 'runs.jobId')
    .select(['runs.id', 'variant', 'request', 'modelId', 'jobs.error'])
    .where('experimentId', '=', id)
    .orderBy('runs.id')
    .execute();
  return rows.map(({ id, variant, request, modelId, error }) => {
    const model = models.find((candidate) => candidate.id === modelId) ?? null;
    const failure = JSON.parse(error ?? 'null') as Failure | null;
    const ended = !model || model.state === 'stopped';
    return {
      id,
      variant,
      request: JSON.parse(request) as PlannedRun['request'],
      model,
      error: (ended && failure?.message) || null,
    };
  });
}

/** A model's scores on a corpus with the default search, which is how experiments score. */
export function findScores(
  evaluations: Evaluation[],
  { name, to }: Model,
  corpus: string | null,
): Evaluation['scores'] | undefined {
  const { beam, lengthPenalty } = evaluationRequest.parse({ model: name });
  return evaluations.find(
    (each) =>
      each.model === name &&
      each.to === to &&
      each.corpus === corpus &&
      each.decoding?.beam === beam &&
      each.decoding.lengthPenalty === lengthPenalty,
  )?.scores;
}

function toVariant(
  runs: StoredRun[],
  tested: (model: Model) => Evaluation['scores'] | undefined,
): Variant {
  const finished = runs.flatMap(({ model }) => (model?.state === 'finished' ? [model] : []));
  const over = (read: (model: Model) => number | undefined): Variant['measures'][MeasureName] =>
    measureOf(finished.flatMap((model) => read(model) ?? []));
  return {
    label: runs[0].variant,
    runs: runs.map(({ request: { name, seed }, model, error }) => ({ name, seed, model, error })),
    measures: {
      pairs: over(({ setup }) => setup?.pairs),
      tokens: over(({ setup }) => setup?.tokens),
      devChrf: over(({ best }) => best?.dev?.chrf),
      devBleu: over(({ best }) => best?.dev?.bleu),
      testChrf: over((model) => tested(model)?.['chrf++']?.score),
      testBleu: over((model) => tested(model)?.bleu?.score),
    },
  };
}

function stateOf(runs: StoredRun[]): Experiment['state'] {
  if (runs.some(({ model }) => model?.state === 'training')) return 'running';
  return runs.every(({ model }) => model?.state === 'finished') ? 'finished' : 'unfinished';
}

async function describe(store: Store, rows: ExperimentRow[]): Promise<Experiment[]> {
  const [models, evaluations] = await Promise.all([listModels(store), listEvaluations(store)]);
  const describeOne = async (row: ExperimentRow): Promise<Experiment> => {
    const { name, kind, testCorpus, createdAt } = row;
    const runs = await readRuns(store, row, models);
    const variants = [...new Set(runs.map(({ variant }) => variant))].map((label) =>
      toVariant(
        runs.filter(({ variant }) => variant === label),
        (model) => findScores(evaluations, model, testCorpus),
      ),
    );
    const { from, to } = runs[0].request;
    const summary = { name, kind, from, to, state: stateOf(runs), testCorpus, createdAt };
    return { ...summary, variants, ...conclude(kind, variants) };
  };
  return Promise.all(rows.map(describeOne));
}

/** Newest first. */
export async function listExperiments(store: Store): Promise<Experiment[]> {
  return describe(store, await readRows(store));
}

export async function getExperiment(store: Store, name: string): Promise<Experiment> {
  return (await describe(store, [await findRow(store, name)]))[0];
}
