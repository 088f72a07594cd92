import {
  listExperiments,
  pauseExperiment,
  removeExperiment,
} from '#main/features/experiments/index';
import {
  resumeExperiment,
  scoreExperiment,
  startExperiment,
} from '#main/features/experiments/index';
import { projectApi } from '../procedures';

const { experiments } = projectApi;

export const experimentsRouter = {
  list: experiments.list.handler(({ context }) => listExperiments(context.project)),
  start: experiments.start.handler(async ({ context, input, signal }) => {
    await startExperiment(context.project, input, signal);
  }),
  pause: experiments.pause.handler(({ context, input }) =>
    pauseExperiment(context.project, input.name),
  ),
  resume: experiments.resume.handler(async ({ context, input }) => {
    await resumeExperiment(context.project, input.name);
  }),
  score: experiments.score.handler(async ({ context, input }) => {
    await scoreExperiment(context.project, input);
  }),
  remove: experiments.remove.handler(({ context, input }) =>
    removeExperiment(context.project, input.name),
  ),
};
