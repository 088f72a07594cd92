import { projectApi } from '../procedures';

export const jobsRouter = {
  watch: projectApi.jobs.watch.handler(({ context, signal }) => context.project.jobs.watch(signal)),
  cancel: projectApi.jobs.cancel.handler(({ context, input }) =>
    context.project.jobs.cancel(input.id),
  ),
};
