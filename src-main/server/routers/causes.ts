import { explain, judgePairs, startRetraining } from '#main/features/causes/index';
import { projectApi } from '../procedures';

const { causes } = projectApi;

export const causesRouter = {
  explain: causes.explain.handler(({ context, input }) => explain(context.project, input)),
  judge: causes.judge.handler(({ context, input }) =>
    judgePairs(context.project, input.action, input.pairs),
  ),
  retrain: causes.retrain.handler(async ({ context, input }) => {
    const { name, job } = await startRetraining(context.project, input.model);
    return { name, jobId: job.id };
  }),
};
