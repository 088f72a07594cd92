import type { RouteRecordRaw } from 'vue-router';

export const evaluationRoutes: RouteRecordRaw[] = [
  { path: 'review', name: 'review', component: () => import('./ReviewPage.vue') },
];
