import type { RouteRecordRaw } from 'vue-router';

export const translationRoutes: RouteRecordRaw[] = [
  { path: 'translate', name: 'translate', component: () => import('./TranslatePage.vue') },
];
