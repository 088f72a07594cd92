import { STEPS } from '#main/contract/normalisation';
import { handle, type Handlers } from '#main/jobs/kind';
import { normaliseJob, previewTask } from '../tasks';
import { CorpusSurvey } from './corpus-survey';
import { normaliseCorpus } from './normalise';

export const handlers: Handlers = {
  ...handle(normaliseJob, normaliseCorpus),
  ...handle(previewTask, (input) => {
    const survey = new CorpusSurvey(input, STEPS);
    for (const pair of input.sample) survey.add(pair);
    return survey.report;
  }),
};
