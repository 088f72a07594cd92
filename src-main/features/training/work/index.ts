import { handle, type Handlers } from '#main/jobs/kind';
import { estimateTask, trainingJob } from '../job';
import { estimate } from './estimate';
import { runTrial, trainingTrial } from './machine';
import { trainModel } from './train-model';

export const handlers: Handlers = {
  ...handle(trainingJob, trainModel),
  ...handle(estimateTask, estimate),
  ...handle(trainingTrial, runTrial),
};
