import {
  estimateTraining,
  listModels,
  pauseTraining,
  removeModel,
  resumeTraining,
  startTraining,
  trainingPoints,
} from '#main/features/training/index';
import { projectApi } from '../procedures';

const { training } = projectApi;

export const trainingRouter = {
  models: training.models.handler(({ context }) => listModels(context.project)),
  start: training.start.handler(async ({ context, input }) => ({
    jobId: (await startTraining(context.project, input)).id,
  })),
  estimate: training.estimate.handler(({ context, input, signal }) =>
    estimateTraining(context.project, input, signal),
  ),
  pause: training.pause.handler(({ context, input }) => pauseTraining(context.project, input.name)),
  resume: training.resume.handler(async ({ context, input }) => ({
    jobId: (await resumeTraining(context.project, input)).id,
  })),
  points: training.points.handler(({ context, input }) =>
    trainingPoints(context.project, input.name),
  ),
  remove: training.remove.handler(({ context, input }) => removeModel(context.project, input.name)),
};
