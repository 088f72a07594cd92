import type { RouteRecordRaw } from 'vue-router';

export const corpusRoutes: RouteRecordRaw[] = [
  { path: 'corpora', name: 'corpora', component: () => import('./CorporaPage.vue') },
];
