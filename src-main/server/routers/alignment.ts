import {
  correctLinks,
  drawSample,
  judgeSampled,
  listAlignments,
  readPackedLinks,
  readSample,
  readSentencePage,
  removeAlignment,
  startAlignment,
  startCorpus,
  undoCorrection,
  unpairDocuments,
  warmEditor,
} from '#main/features/alignment/index';
import { projectApi } from '../procedures';

const api = projectApi.alignment;

export const alignmentRouter = {
  list: api.list.handler(({ context }) => listAlignments(context.project)),
  start: api.start.handler(async ({ context, input }) => ({
    jobId: (await startAlignment(context.project, input)).id,
  })),
  makeCorpus: api.makeCorpus.handler(async ({ context, input }) => ({
    jobId: (await startCorpus(context.project, input.id)).id,
  })),
  remove: api.remove.handler(({ context, input }) => removeAlignment(context.project, input.id)),
  unpair: api.unpair.handler(({ context, input }) => unpairDocuments(context.project, input.pair)),
  links: api.links.handler(({ context, input }) => readPackedLinks(context.project.db, input.pair)),
  sentences: api.sentences.handler(({ context, input }) =>
    readSentencePage(context.project.db, input),
  ),
  warm: api.warm.handler(({ context, input }) => warmEditor(context.project, input.pair)),
  correct: api.correct.handler(({ context, input }) =>
    correctLinks(context.project, input.pair, input),
  ),
  undo: api.undo.handler(({ context, input }) =>
    undoCorrection(context.project, input.pair, input.redo),
  ),
  sample: api.sample.handler(({ context, input }) => readSample(context.project, input.id)),
  drawSample: api.drawSample.handler(({ context, input }) => drawSample(context.project, input.id)),
  judge: api.judge.handler(({ context, input }) =>
    judgeSampled(context.project, input.item, input.right),
  ),
};
