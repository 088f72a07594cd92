export { getExperiment, listExperiments } from './records';
export { followInTurn } from './progress';
export { pauseExperiment, removeExperiment, resumeExperiment } from './runs';
export { scoreExperiment, startExperiment } from './runs';
