import { YantaError } from '#main/contract/errors';
import { evaluationRequest, type Evaluation } from '#main/contract/evaluation';
import type { ExperimentRequest, ExperimentScoring } from '#main/contract/experiments';
import { estimateRequest, resumeRequest, type Model } from '#main/contract/training';
import { chooseCorpus, listEvaluations, startEvaluation } from '#main/features/evaluation/index';
import { checkNameFree, getModel, settle, withFullPaths } from '#main/features/training/index';
import { estimateTraining, pauseTraining, removeModel } from '#main/features/training/index';
import { resumeTraining, startTraining } from '#main/features/training/index';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import { designRuns } from './design';
import { checkExperimentName, findRow, findScores, insertExperiment, readRuns } from './records';

/** Queues all the runs. Settings that cannot work are refused before anything is stored. */
export async function startExperiment(
  project: Project,
  request: ExperimentRequest,
  signal?: AbortSignal,
): Promise<JobHandle<Model>[]> {
  await checkExperimentName(project, request.name);
  const { plan } = await estimateTraining(project, estimateRequest.parse(request), signal);
  const runs = designRuns(await settle(project, request), plan);
  for (const run of runs) await checkNameFree(project, run.request.name);
  await insertExperiment(project, request, runs);
  return resumeExperiment(project, request.name);
}

/** Continues the runs that were stopped, and starts those that have no model. */
export async function resumeExperiment(
  project: Project,
  name: string,
): Promise<JobHandle<Model>[]> {
  const row = await findRow(project, name);
  // Just after a crash, its runs still seem to be training.
  const models = (await readRuns(project, row)).flatMap(({ model }) => model ?? []);
  await Promise.all(
    models.flatMap(({ jobId }) => (jobId === null ? [] : project.jobs.settle(jobId))),
  );

  const jobs: JobHandle<Model>[] = [];
  for (const { id, request, model } of await readRuns(project, row)) {
    if (model && model.state !== 'stopped') continue;
    const job = await (model
      ? resumeTraining(project, resumeRequest.parse({ name: model.name }))
      : startTraining(project, withFullPaths(project, request)));
    jobs.push(job);
    await project.db
      .updateTable('experimentRuns')
      .set({ jobId: job.id, modelId: (await getModel(project, request.name)).id })
      .where('id', '=', id)
      .execute();
  }
  return jobs;
}

export async function pauseExperiment(project: Project, name: string): Promise<void> {
  const runs = await readRuns(project, await findRow(project, name));
  // From the back of the queue, so that no run starts because the one before it has ended.
  for (const { model } of runs.toReversed())
    if (model?.state === 'training') await pauseTraining(project, model.name);
}

/** Queues the scoring of each run that has no score on the corpus yet. */
export async function scoreExperiment(
  project: Project,
  { name, corpus: wanted }: ExperimentScoring,
): Promise<JobHandle<Evaluation>[]> {
  const row = await findRow(project, name);
  const runs = await readRuns(project, row);
  const finished = runs.flatMap(({ model }) => (model?.state === 'finished' ? [model] : []));
  if (finished.length < runs.length)
    throw new YantaError('BUSY', `The experiment "${name}" has not finished. Let it finish first.`);
  const corpus = await chooseCorpus(project, wanted);
  await project.db
    .updateTable('experiments')
    .set({ testCorpus: corpus })
    .where('id', '=', row.id)
    .execute();
  const evaluations = await listEvaluations(project);
  const jobs: JobHandle<Evaluation>[] = [];
  for (const model of finished.filter((each) => !findScores(evaluations, each, corpus)))
    jobs.push(
      await startEvaluation(project, evaluationRequest.parse({ model: model.name, corpus })),
    );
  return jobs;
}

/** Removes an experiment with its models. */
export async function removeExperiment(project: Project, name: string): Promise<void> {
  const row = await findRow(project, name);
  const models = (await readRuns(project, row)).flatMap(({ model }) => model ?? []);
  if (models.some(({ state }) => state === 'training'))
    throw new YantaError('BUSY', `The experiment "${name}" is still running. Pause it first.`);
  for (const model of models) await removeModel(project, model.name);
  await project.db.deleteFrom('experiments').where('id', '=', row.id).execute();
}
