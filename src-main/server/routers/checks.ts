import { checkPairs, checkSystems } from '#main/features/checks/index';
import { getTestSet, listEvaluations } from '#main/features/evaluation/index';
import { projectApi } from '../procedures';

const { checks } = projectApi;

export const checksRouter = {
  pairs: checks.pairs.handler(({ context, input }) => checkPairs(context.project, input)),
  testSet: checks.testSet.handler(async ({ context: { project }, input }) => {
    const testSet = await getTestSet(project, input.id);
    const all = await listEvaluations(project);
    const evaluations = all.filter(({ testSetId }) => testSetId === testSet.id);
    return checkSystems(project, { testSet, evaluations }, input.termLists);
  }),
};
