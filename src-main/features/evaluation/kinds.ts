import type {
  Comparison,
  Evaluation,
  EvaluationRequest,
  OutputsRequest,
  PhraseContest,
  ReportFormat,
  ReportTable,
} from '#main/contract/evaluation';
import type { MetricOptions } from '#main/contract/metrics';
import type { JobKind, Task } from '#main/jobs/kind';

export interface ReportRequest extends Comparison {
  format: ReportFormat;
  path: string;
  /** The results of human review. */
  human: ReportTable[];
}

// These jobs need no tidying: each stores its whole result in one transaction.
export const evaluationJob: JobKind<EvaluationRequest & { corpus: string }, Evaluation> = {
  name: 'evaluation.run',
  lane: 'model',
};

export const importJob: JobKind<OutputsRequest & { corpus: string }, Evaluation[]> = {
  name: 'evaluation.import',
  lane: 'data',
};

export const rescoreJob: JobKind<{ testSetId: number; options: MetricOptions }, Evaluation[]> = {
  name: 'evaluation.rescore',
  lane: 'data',
};

export const reportJob: JobKind<ReportRequest, string> = {
  name: 'evaluation.report',
  lane: 'data',
};

export const breakdownsTask: Task<Comparison & { folder: string }, ReportTable[]> = {
  name: 'evaluation.breakdowns',
};

export const phrasesTask: Task<Comparison & { folder: string }, PhraseContest[]> = {
  name: 'evaluation.phrases',
};
