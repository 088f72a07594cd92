import { getEvaluation } from '#main/features/evaluation/index';
import * as reviews from '#main/features/ratings/index';
import { projectApi } from '../procedures';

const { ratings: api } = projectApi;

export const ratingsRouter = {
  list: api.list.handler(({ context }) => reviews.listReviews(context.project)),
  create: api.create.handler(async ({ context: { project }, input }) => {
    const evaluations = input.evaluations.map((id) => getEvaluation(project, id));
    return reviews.createReview(project, input, await Promise.all(evaluations));
  }),
  remove: api.remove.handler(({ context, input }) =>
    reviews.removeReview(context.project, input.id),
  ),
  finish: api.finish.handler(({ context, input }) =>
    reviews.finishReview(context.project, input.id),
  ),
  results: api.results.handler(({ context, input }) =>
    reviews.readResults(context.project, input.id),
  ),
  sheet: api.sheet.handler(async ({ context: { project }, input: { id } }) => ({
    ...(await reviews.readSheet(project, id)),
    reviewers: (await reviews.getReview(project, id)).reviewers.map(({ name }) => name),
  })),
  ratings: api.ratings.handler(({ context, input }) =>
    reviews.readRatings(context.project, input.id, input.reviewer),
  ),
  rate: api.rate.handler(({ context, input }) =>
    reviews.rateItem(context.project, input.id, input.reviewer, input),
  ),
  page: api.page.handler(async ({ context: { project, transfers, core }, input: { id } }) => {
    // The review's own name may give its systems away.
    const path = await transfers.reserve(`review-${id}.html`);
    await reviews.writeReviewerPage(project, id, path, core.places.renderer);
    return { path };
  }),
  csv: api.csv.handler(async ({ context: { project, transfers }, input: { id } }) => {
    const path = await transfers.reserve(`${(await reviews.getReview(project, id)).name}.csv`);
    await reviews.exportRatings(project, id, path);
    return { path };
  }),
  import: api.import.handler(({ context: { project, transfers }, input: { path, reviewer } }) =>
    reviews.importRatings(project, path, reviewer).finally(() => transfers.discard(path)),
  ),
};
