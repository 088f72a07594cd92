import { createRouter, createWebHashHistory, type Router } from 'vue-router';
import { alignmentRoutes } from '#renderer/features/alignment/routes.ts';
import { corpusRoutes } from '#renderer/features/corpus/routes.ts';
import { evaluationRoutes } from '#renderer/features/evaluation/routes.ts';
import { blindRoute, ratingsRoutes } from '#renderer/features/ratings/routes.ts';
import { experimentRoutes } from '#renderer/features/experiments/routes.ts';
import { trainingRoutes } from '#renderer/features/training/routes.ts';
import { translationRoutes } from '#renderer/features/translation/routes.ts';

export function createStudioRouter(): Router {
  return createRouter({
    history: createWebHashHistory(),
    routes: [
      {
        path: '/',
        name: 'welcome',
        component: () => import('#renderer/features/projects/WelcomePage.vue'),
      },
      {
        path: '/p/:project',
        name: 'project',
        component: () => import('./ProjectRoute.vue'),
        props: true,
        redirect: { name: 'corpora' },
        children: [
          ...corpusRoutes,
          ...alignmentRoutes,
          ...trainingRoutes,
          ...experimentRoutes,
          ...translationRoutes,
          ...evaluationRoutes,
          ...ratingsRoutes,
        ],
      },
      blindRoute,
      { path: '/:unknown(.*)', redirect: '/' },
    ],
  });
}
