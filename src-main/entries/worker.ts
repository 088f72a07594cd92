import { serveTasks } from '#main/jobs/worker-side';

// A worker loads one feature, so an import never pays for loading ONNX Runtime.
serveTasks({
  alignment: () => import('#main/features/alignment/work/index'),
  causes: () => import('#main/features/causes/work/index'),
  checks: () => import('#main/features/checks/work/index'),
  cleaning: () => import('#main/features/cleaning/work/index'),
  corpus: () => import('#main/features/corpus/work/index'),
  evaluation: () => import('#main/features/evaluation/work/index'),
  exchange: () => import('#main/features/exchange/work/index'),
  normalisation: () => import('#main/features/normalisation/work/index'),
  sample: () => import('#main/features/sample/work/index'),
  splits: () => import('#main/features/splits/work/index'),
  training: () => import('#main/features/training/work/index'),
  translation: () => import('#main/features/translation/work/index'),
});
