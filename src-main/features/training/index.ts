import type { JobKind } from '#main/jobs/kind';
import { trainingJob } from './job';

export { chooseDirection, orient } from './direction';
export { requestOf, settle, withFullPaths } from './input';
export {
  getModel,
  getUsableModel,
  listModels,
  modelFolder,
  removeModel,
  trainingPoints,
} from './models';
export { checkNameFree } from './requests';
export { estimateTraining, pauseTraining, resumeTraining, startTraining } from './requests';

export const trainingJobs: JobKind[] = [trainingJob];
