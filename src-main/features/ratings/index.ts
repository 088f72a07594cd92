export { createReview } from './drawing';
export { importRatings, rateItem, readRatings } from './answers';
export { finishReview, getReview, listReviews, readSheet, removeReview } from './records';
export { exportRatings, humanResults, readResults, tabulate } from './results';
export { writeReviewerPage } from './reviewer-page';
