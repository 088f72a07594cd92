import type { ChangeOutcome } from '#main/contract/corpus';
import {
  actOnPairs,
  deleteCorpus,
  editPair,
  getCorpusById,
  listChanges,
  listCorpora,
  positionsInSnapshot,
  readPage,
  summariseCorpora,
  undoChange,
  updateCorpus,
  type StartedChange,
} from '#main/features/corpus/index';
import { projectApi } from '../procedures';

const LISTED_CHANGES = 200;
const { corpus: api } = projectApi;

function toOutcome(started: StartedChange): ChangeOutcome {
  return 'job' in started ? { jobId: started.job.id } : started;
}

export const corpusRouter = {
  list: api.list.handler(({ context }) => listCorpora(context.project)),
  summaries: api.summaries.handler(({ context }) => summariseCorpora(context.project)),
  update: api.update.handler(async ({ context: { project }, input }) =>
    updateCorpus(project, await getCorpusById(project, input.corpus), input),
  ),
  remove: api.remove.handler(async ({ context: { project }, input }) => ({
    jobId: (await deleteCorpus(project, await getCorpusById(project, input.corpus))).id,
  })),
  page: api.page.handler(async ({ context: { project }, input }) =>
    readPage(project, await getCorpusById(project, input.corpus), input),
  ),
  edit: api.edit.handler(async ({ context: { project }, input }) =>
    editPair(project, await getCorpusById(project, input.corpus), input.position, input),
  ),
  act: api.act.handler(async ({ context: { project }, input }) => {
    const corpus = await getCorpusById(project, input.corpus);
    const positions = positionsInSnapshot(project, corpus, input.snapshot, input.rows);
    return toOutcome(await actOnPairs(project, corpus, input.action, positions));
  }),
  history: api.history.handler(async ({ context: { project }, input }) =>
    (await listChanges(project, await getCorpusById(project, input.corpus))).slice(
      0,
      LISTED_CHANGES,
    ),
  ),
  undo: api.undo.handler(async ({ context: { project }, input }) => {
    const corpus = await getCorpusById(project, input.corpus);
    return toOutcome(await undoChange(project, { corpus, redo: input.redo }));
  }),
};
