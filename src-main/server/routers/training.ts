import {
  listModels,
  removeModel,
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
  points: training.points.handler(({ context, input }) =>
    trainingPoints(context.project, input.name),
  ),
  remove: training.remove.handler(({ context, input }) => removeModel(context.project, input.name)),
};
