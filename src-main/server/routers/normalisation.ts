import { getCorpusById } from '#main/features/corpus/index';
import {
  describeSteps,
  previewNormalisation,
  startNormalising,
} from '#main/features/normalisation/index';
import { projectApi } from '../procedures';

const { steps, preview, apply } = projectApi.normalisation;

export const normalisationRouter = {
  steps: steps.handler(async ({ context: { project }, input }) =>
    describeSteps(project, await getCorpusById(project, input.corpus)),
  ),
  preview: preview.handler(async ({ context: { project, core }, input }) => {
    const corpus = await getCorpusById(project, input.corpus);
    // The project's own worker may be busy translating.
    return previewNormalisation(project, core.worker, corpus, input.steps);
  }),
  apply: apply.handler(async ({ context: { project }, input }) => {
    const corpus = await getCorpusById(project, input.corpus);
    const job = await startNormalising(project, { corpus, steps: input.steps, dryRun: false });
    return { jobId: job.id };
  }),
};
