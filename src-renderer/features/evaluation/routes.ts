import type { RouteRecordRaw } from 'vue-router';

export const evaluationRoutes: RouteRecordRaw[] = [
  {
    path: 'review',
    name: 'review',
    component: () => import('./ReviewPage.vue'),
    props: ({ query }) => ({ model: query.model }),
  },
  {
    path: 'review/:testSetId(\\d+)',
    name: 'compare',
    component: () => import('./ComparePage.vue'),
    props: ({ params }) => ({ id: Number(params.testSetId) }),
  },
];
