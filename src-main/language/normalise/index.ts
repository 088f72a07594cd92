export { createPipeline, fitPipeline, type Pipeline } from './pipeline';
export { PROTECTED } from './protected';
export { createNormaliser, isStored, recommendedSteps, suitableSteps } from './steps';
export { Survey } from './survey';
