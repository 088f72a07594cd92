import { listCorpora } from '#main/features/corpus/index';
import { projectApi } from '../procedures';

export const corpusRouter = {
  list: projectApi.corpus.list.handler(({ context }) => listCorpora(context.project)),
};
