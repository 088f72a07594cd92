import { writeAtomically } from '#main/formats/atomic-file';
import { handle, type Handlers } from '#main/jobs/kind';
import { withStore } from '#main/store/store';
import { breakdownsTask, evaluationJob, importJob, phrasesTask } from '../kinds';
import { reportJob, rescoreJob } from '../kinds';
import { getTestSet, readSentences } from '../records';
import { findBreakdowns, findPhrases } from './analysis';
import { evaluateModel } from './evaluate-model';
import { importOutputs } from './import-outputs';
import { composeReport } from './report/index';
import { scoreSystems } from './scoring';

export const handlers: Handlers = {
  ...handle(evaluationJob, evaluateModel),
  ...handle(importJob, importOutputs),
  ...handle(rescoreJob, async ({ testSetId, options }, context) => {
    const { store } = context;
    const { name, from, to } = await getTestSet(store, testSetId);
    const text = { name, from, to, ...(await readSentences(store, testSetId)) };
    return scoreSystems(context, text, [], options);
  }),
  ...handle(reportJob, async (request, context) => {
    await writeAtomically(request.path, await composeReport(request, context));
    return request.path;
  }),
  ...handle(breakdownsTask, (input) =>
    withStore(input.folder, (store) => findBreakdowns(store, input)),
  ),
  ...handle(phrasesTask, (input) => withStore(input.folder, (store) => findPhrases(store, input))),
};
