import { ruleName } from '#main/contract/cleaning';
import type { CleaningReport, CleaningRequest, RuleName } from '#main/contract/cleaning';
import type { Corpus, CorpusKind } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { rollBackChanges } from '#main/features/corpus/index';
import { getUsableModel } from '#main/features/training/index';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';

export interface CleaningInput extends CleaningRequest {
  corpus: Corpus;
  rules: RuleName[];
}

export const cleaningJob: JobKind<CleaningInput, CleaningReport> = {
  name: 'cleaning.clean',
  lane: 'data',
  tidy: rollBackChanges,
};

const FOR_ANY_TEXT: RuleName[] = [
  'empty',
  'encoding',
  'markup',
  'script',
  'duplicate',
  'near-duplicate',
];

/** A dictionary's entries are too short to learn from, and may rightly be the same on both sides. */
const SUITABLE_RULES: Record<CorpusKind, readonly RuleName[]> = {
  parallel: ruleName.options,
  mono: [...FOR_ANY_TEXT, 'language', 'length'],
  dictionary: FOR_ANY_TEXT,
};

export async function startCleaning(
  project: Project,
  corpus: Corpus,
  request: CleaningRequest,
  skipped: RuleName[] = [],
): Promise<JobHandle<CleaningReport>> {
  if (corpus.role !== 'train' && !request.dryRun) {
    throw new YantaError(
      'INVALID_INPUT',
      `"${corpus.name}" is a ${corpus.role} set, frozen so that scores on it stay comparable. Clean a training corpus, or look at this one with --dry-run.`,
    );
  }
  if (request.mend && (request.dryRun || request.reuseScores || corpus.kind !== 'parallel')) {
    throw new YantaError(
      'INVALID_INPUT',
      '--mend changes a parallel corpus and scores it afresh, so it cannot go with --dry-run, --reuse-scores, a dictionary or monolingual text.',
    );
  }
  const suitable = SUITABLE_RULES[corpus.kind];
  const rules = ruleName.options.filter(
    (rule) =>
      suitable.includes(rule) && (request.rules?.includes(rule) ?? true) && !skipped.includes(rule),
  );
  const named = [...(request.rules ?? []), ...(Object.keys(request.thresholds) as RuleName[])];
  const stray = named.find((rule) => !rules.includes(rule));
  if (stray) {
    throw new YantaError(
      'INVALID_INPUT',
      suitable.includes(stray)
        ? `The rule "${stray}" is both named and left out. Choose one or the other.`
        : `The rule "${stray}" does not suit "${corpus.name}". Its rules are ${suitable.join(', ')}.`,
    );
  }
  if (request.model !== undefined) await getUsableModel(project, request.model);
  const title = request.reuseScores ? `Move thresholds in ${corpus.name}` : `Clean ${corpus.name}`;
  return project.jobs.start(cleaningJob, title, { ...request, corpus, rules });
}
