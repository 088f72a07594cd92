import type { RouteRecordRaw } from 'vue-router';

export const evaluationRoutes: RouteRecordRaw[] = [
  {
    path: 'review',
    name: 'review',
    component: () => import('./ReviewPage.vue'),
    props: ({ query }) => ({ model: query.model }),
  },
  {
    path: 'review/:evaluationId(\\d+)',
    name: 'evaluation',
    component: () => import('./EvaluationPage.vue'),
    props: ({ params }) => ({ id: Number(params.evaluationId) }),
  },
];
