import {
  evaluationRequest,
  rowQuery,
  type Evaluation,
  type ComparedRow,
} from '#main/contract/evaluation';
import type { Progress } from '#main/contract/jobs';
import { trainingRequest, type TrainingRequest } from '#main/contract/training';
import { readRows, startEvaluation } from '#main/features/evaluation/index';
import { startTraining } from '#main/features/training/index';
import type { Project } from '#main/jobs/project';
import { SAMPLE_LANGUAGES } from './project';

const MODEL = 'demo';
const EXAMPLES = 6;

export interface DemoResult {
  evaluation: Evaluation;
  /** The test set's first pairs, not its best. */
  examples: ComparedRow[];
}

/** Trains on the imported sample with default settings, then translates and scores its test set. */
export async function runDemo(
  project: Project,
  limits: Pick<TrainingRequest, 'minutes' | 'threads'>,
  show: (progress: Progress) => void,
): Promise<DemoResult> {
  const request = trainingRequest.parse({ name: MODEL, ...SAMPLE_LANGUAGES, ...limits });
  const training = await startTraining(project, request);
  training.onProgress(show);
  await training.result;

  const scoring = await startEvaluation(project, evaluationRequest.parse({ model: MODEL }));
  scoring.onProgress(show);
  const evaluation = await scoring.result;
  const query = rowQuery.parse({ ...evaluation, systems: [evaluation.id], limit: EXAMPLES });
  return { evaluation, examples: (await readRows(project, query)).rows };
}
