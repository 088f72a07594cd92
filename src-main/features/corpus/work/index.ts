import { handle, type Handlers } from '#main/jobs/kind';
import { applyAction } from '../actions';
import { getCorpusById } from '../catalogue';
import { releaseHeldOut } from '../held-out';
import { refuseIfChanging, reverseChange } from '../history';
import { actionJob, deleteJob, undoJob } from '../jobs';
import { discardUnfinishedCorpora } from '../writing';

export const handlers: Handlers = {
  ...handle(actionJob, async ({ corpusId, ...input }, { store, jobId, report }) => {
    const corpus = await getCorpusById(store, corpusId);
    return applyAction(store.db, jobId, { corpus, ...input }, (done) =>
      report('Changing pairs', done),
    );
  }),
  ...handle(undoJob, async (change, { store, jobId, report }) => {
    const corpus = await getCorpusById(store, change.corpusId);
    return reverseChange(store.db, jobId, corpus, change, (done) => report('Changing pairs', done));
  }),
  ...handle(deleteJob, async ({ corpusId }, context) => {
    const { store, jobId } = context;
    await releaseHeldOut(context, await getCorpusById(store, corpusId));
    await store.db.transaction().execute(async (db) => {
      await refuseIfChanging(db, corpusId);
      await db
        .updateTable('corpora')
        .set({ pendingJob: jobId })
        .where('id', '=', corpusId)
        .execute();
    });
    context.report('Deleting pairs', 0);
    await discardUnfinishedCorpora(store, jobId);
  }),
};
