import { handle, type Handlers } from '#main/jobs/kind';
import { alignJob, corpusJob, correctTask, filesTask, loopJob, undoTask, warmTask } from '../tasks';
import { makeCorpus } from './corpus';
import { alignFiles } from './documents';
import { WarmEditor } from './editor';
import { runAlignment } from './loop';

const warm = new WarmEditor();

export const handlers: Handlers = {
  ...handle(filesTask, alignFiles),
  ...handle(alignJob, runAlignment),
  ...handle(loopJob, runAlignment),
  ...handle(corpusJob, makeCorpus),
  ...handle(warmTask, (address) => warm.use(address, () => Promise.resolve())),
  ...handle(correctTask, (input) => warm.use(input, (editor) => editor.correct(input))),
  ...handle(undoTask, (input) => warm.use(input, (editor) => editor.undo(input.redo))),
};
