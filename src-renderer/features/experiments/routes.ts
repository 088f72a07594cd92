import type { RouteRecordRaw } from 'vue-router';

export const experimentRoutes: RouteRecordRaw[] = [
  {
    path: 'train/experiments/:name',
    name: 'experiment',
    component: () => import('./ExperimentPage.vue'),
    props: ({ params }) => ({ name: params.name }),
  },
];
