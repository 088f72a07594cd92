import type { RouteRecordRaw } from 'vue-router';

export const trainingRoutes: RouteRecordRaw[] = [
  { path: 'train', name: 'train', component: () => import('./TrainPage.vue') },
  {
    path: 'train/:name',
    name: 'model',
    component: () => import('./ModelPage.vue'),
    // A run that waits its turn, or that failed, has a job but no model.
    props: ({ params, query }) => ({ name: params.name, jobId: Number(query.job) || undefined }),
  },
];
