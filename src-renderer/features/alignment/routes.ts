import type { RouteRecordRaw } from 'vue-router';

export const alignmentRoutes: RouteRecordRaw[] = [
  { path: 'align', name: 'align', component: () => import('./AlignPage.vue') },
];
