import type { RouteRecordRaw } from 'vue-router';

export const corpusRoutes: RouteRecordRaw[] = [
  { path: 'corpora', name: 'corpora', component: () => import('./CorporaPage.vue') },
  {
    path: 'corpora/:corpusId(\\d+)/:tab(doctor|normalise)?',
    name: 'corpus',
    component: () => import('./CorpusPage.vue'),
    props: ({ params }) => ({ corpusId: Number(params.corpusId), tab: params.tab || 'pairs' }),
  },
];
