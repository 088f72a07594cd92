import type { JobKind } from '#main/jobs/kind';
import { trainingJob } from './job';

export { chooseDirection, orient } from './direction';
export { startTraining } from './job';
export {
  getModel,
  getUsableModel,
  listModels,
  modelFolder,
  removeModel,
  trainingPoints,
} from './models';

export const trainingJobs: JobKind[] = [trainingJob];
