import type { RouteRecordRaw } from 'vue-router';

export const ratingsRoutes: RouteRecordRaw[] = [
  { path: 'review/human', name: 'human-reviews', component: () => import('./ReviewsPage.vue') },
  {
    path: 'review/human/:reviewId(\\d+)',
    name: 'human-review',
    component: () => import('./HumanReviewPage.vue'),
    props: ({ params }) => ({ id: Number(params.reviewId) }),
  },
];

export const blindRoute: RouteRecordRaw = {
  path: '/rate/:project/:reviewId(\\d+)',
  name: 'rate',
  component: () => import('./BlindRoute.vue'),
  props: ({ params }) => ({ project: params.project, id: Number(params.reviewId) }),
};
