import { diagnose, startCleaning } from '#main/features/cleaning/index';
import { getCorpusById } from '#main/features/corpus/index';
import { projectApi } from '../procedures';

const { diagnosis, clean } = projectApi.cleaning;

export const cleaningRouter = {
  diagnosis: diagnosis.handler(async ({ context: { project }, input }) =>
    diagnose(project, await getCorpusById(project, input.corpus)),
  ),
  clean: clean.handler(async ({ context: { project }, input }) => {
    const job = await startCleaning(project, await getCorpusById(project, input.corpus), input);
    return { jobId: job.id };
  }),
};
