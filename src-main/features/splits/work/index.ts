import { handle, type Handlers } from '#main/jobs/kind';
import { overlapJob, splitJob } from '../jobs';
import { countOverlap } from '../overlap';
import { splitCorpora } from '../splitting';

export const handlers: Handlers = {
  ...handle(splitJob, (request, context) =>
    splitCorpora(context, request, (done) => context.report('Grouping pairs', done)),
  ),
  ...handle(overlapJob, (names, { store, report }) =>
    countOverlap(store, names, (done) => report('Comparing sentences', done)),
  ),
};
