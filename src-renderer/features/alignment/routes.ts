import type { RouteRecordRaw } from 'vue-router';

export const alignmentRoutes: RouteRecordRaw[] = [
  { path: 'align', name: 'align', component: () => import('./AlignPage.vue') },
  {
    path: 'align/:alignmentId(\\d+)',
    name: 'alignment',
    component: () => import('./AlignmentPage.vue'),
    props: ({ params }) => ({ id: Number(params.alignmentId) }),
  },
  {
    path: 'align/:alignmentId(\\d+)/:pairId(\\d+)',
    name: 'links',
    component: () => import('./EditorPage.vue'),
    props: ({ params }) => ({ id: Number(params.alignmentId), pairId: Number(params.pairId) }),
  },
];
