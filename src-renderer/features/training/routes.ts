import type { RouteRecordRaw } from 'vue-router';

export const trainingRoutes: RouteRecordRaw[] = [
  { path: 'train', name: 'train', component: () => import('./TrainPage.vue') },
];
