import { existsSync } from 'node:fs';
import { YantaError } from '#main/contract/errors';
import type {
  Model,
  ResumeRequest,
  TrainingEstimate,
  TrainingOptions,
  TrainingRequest,
} from '#main/contract/training';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import { callApart } from '#main/jobs/worker';
import { settle } from './input';
import { claimModel, estimateTask, nameTaken, trainingJob, type TrainingInput } from './job';
import { getModel, listModels, modelFolder, updateModel } from './models';

async function enqueue(
  project: Project,
  name: string,
  input: TrainingInput,
): Promise<JobHandle<Model>> {
  const job = await project.jobs.start(trainingJob, `Train ${name}`, input);
  await claimModel(project, input, job.id);
  return job;
}

export async function checkNameFree(project: Project, name: string): Promise<void> {
  const models = await listModels(project);
  const taken = models.some((model) => model.name.toLowerCase() === name.toLowerCase());
  if (taken || existsSync(modelFolder(project, name))) throw nameTaken(name);
}

export async function startTraining(
  project: Project,
  request: TrainingRequest,
): Promise<JobHandle<Model>> {
  const start = await settle(project, request);
  await checkNameFree(project, start.name);
  return enqueue(project, start.name, { start });
}

export async function resumeTraining(
  project: Project,
  request: ResumeRequest,
): Promise<JobHandle<Model>> {
  const { jobId } = await getModel(project, request.name);
  if (jobId !== null) await project.jobs.settle(jobId);
  const { name, state } = await getModel(project, request.name);
  if (state === 'training') throw new YantaError('BUSY', `The model "${name}" is still training.`);
  if (state === 'finished') {
    throw new YantaError(
      'INVALID_INPUT',
      `The model "${name}" has finished. To train it further, make it the parent of a new model.`,
    );
  }
  return enqueue(project, name, { resume: { ...request, name } });
}

/** A run that has begun saves its state at its next step. One that has not just leaves the queue. */
export async function pauseTraining(project: Project, name: string): Promise<void> {
  const { id, state, jobId, setup } = await getModel(project, name);
  if (state !== 'training' || jobId === null)
    throw new YantaError('INVALID_INPUT', `The model "${name}" is not training.`);
  await updateModel(project, id, { pauseRequested: 1 });
  if (!setup || (await project.jobs.isQueued(jobId))) await project.jobs.cancel(jobId);
}

export async function estimateTraining(
  project: Project,
  options: TrainingOptions,
  signal?: AbortSignal,
): Promise<TrainingEstimate> {
  const input = { folder: project.folder, options: await settle(project, options) };
  return callApart(project.worker.entry, estimateTask, input, signal);
}
