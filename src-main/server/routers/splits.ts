import { countOverlapIfQuick, startOverlapCount, startSplit } from '#main/features/splits/index';
import { projectApi } from '../procedures';

export const splitsRouter = {
  create: projectApi.splits.create.handler(async ({ context, input }) => ({
    jobId: (await startSplit(context.project, input)).id,
  })),
  overlap: projectApi.splits.overlap.handler(({ context }) => countOverlapIfQuick(context.project)),
  countOverlap: projectApi.splits.countOverlap.handler(async ({ context }) => ({
    jobId: (await startOverlapCount(context.project)).id,
  })),
};
