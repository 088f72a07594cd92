import type { RouteRecordRaw } from 'vue-router';

export const trainingRoutes: RouteRecordRaw[] = [
  { path: 'train', name: 'train', component: () => import('./TrainPage.vue') },
  {
    path: 'train/runs/compare',
    name: 'runs',
    component: () => import('./RunsPage.vue'),
    props: ({ query }) => ({ names: [query.run].flat().filter(Boolean) }),
  },
  {
    path: 'train/:name',
    name: 'model',
    component: () => import('./ModelPage.vue'),
    // A run that failed has a job but no model.
    props: ({ params, query }) => ({ name: params.name, jobId: Number(query.job) || undefined }),
  },
];
