import { REPORT_FORMATS } from '#main/contract/evaluation';
import * as feature from '#main/features/evaluation/index';
import { humanResults } from '#main/features/ratings/index';
import { projectApi } from '../procedures';

const api = projectApi.evaluation;

export const evaluationRouter = {
  list: api.list.handler(({ context }) => feature.listEvaluations(context.project)),
  testSets: api.testSets.handler(({ context }) => feature.listTestSets(context.project)),
  start: api.start.handler(async ({ context, input }) => ({
    jobId: (await feature.startEvaluation(context.project, input)).id,
  })),
  importOutputs: api.importOutputs.handler(async ({ context, input }) => ({
    jobId: (await feature.startImportOutputs(context.project, input)).id,
  })),
  rescore: api.rescore.handler(async ({ context, input }) => ({
    jobId: (await feature.startRescore(context.project, input.testSetId, input.options)).id,
  })),
  remove: api.remove.handler(({ context, input }) =>
    feature.removeEvaluation(context.project, input.id),
  ),
  leaderboard: api.leaderboard.handler(({ context, input }) =>
    feature.readLeaderboard(context.project, input),
  ),
  rows: api.rows.handler(({ context, input }) => feature.readRows(context.project, input)),
  // The project's own worker may be busy translating.
  breakdowns: api.breakdowns.handler(({ context: { core, project }, input }) =>
    feature.readBreakdowns(core.worker, project, input),
  ),
  phrases: api.phrases.handler(({ context: { core, project }, input }) =>
    feature.readPhrases(core.worker, project, input),
  ),
  report: api.report.handler(async ({ context: { project, transfers }, input }) => {
    const { name } = await feature.getTestSet(project, input.testSetId);
    const path = await transfers.reserve(name + REPORT_FORMATS[input.format].ending);
    const human = await humanResults(project, input.testSetId);
    return { jobId: (await feature.startReport(project, { ...input, path, human })).id };
  }),
};
