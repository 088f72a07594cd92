import { handle, type Handlers } from '#main/jobs/kind';
import { trainingJob } from '../job';
import { trainModel } from './train-model';

export const handlers: Handlers = handle(trainingJob, trainModel);
