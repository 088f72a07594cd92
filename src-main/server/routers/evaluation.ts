import {
  listEvaluations,
  readSegments,
  removeEvaluation,
  startEvaluation,
} from '#main/features/evaluation/index';
import { projectApi } from '../procedures';

export const evaluationRouter = {
  list: projectApi.evaluation.list.handler(({ context }) => listEvaluations(context.project)),
  start: projectApi.evaluation.start.handler(async ({ context, input }) => ({
    jobId: (await startEvaluation(context.project, input)).id,
  })),
  segments: projectApi.evaluation.segments.handler(({ context, input }) =>
    readSegments(context.project, input),
  ),
  remove: projectApi.evaluation.remove.handler(({ context, input }) =>
    removeEvaluation(context.project, input.id),
  ),
};
