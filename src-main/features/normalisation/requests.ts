import type { Corpus } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import type { NormalisationReport, StepChoice } from '#main/contract/normalisation';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Worker } from '#main/jobs/worker';
import { suitableSteps } from '#main/language/normalise/index';
import type { Store } from '#main/store/store';
import { corpusLanguages } from './choices';
import { samplePairs } from './sample';
import { normaliseJob, previewTask, type NormaliseInput } from './tasks';

/** Keeps the steps that suit each language. One that suits none is a mistake, not a choice. */
function checkSteps(store: Store, corpus: Corpus, choice: StepChoice): StepChoice {
  const known = corpusLanguages(store, corpus);
  const checked: StepChoice = {};
  for (const [tag, steps] of Object.entries(choice)) {
    const language = known.find((own) => own.toLowerCase() === tag.toLowerCase());
    if (!language) {
      throw new YantaError(
        'INVALID_INPUT',
        `"${corpus.name}" holds no text in "${tag}". Name ${known.join(' or ')}.`,
      );
    }
    checked[language] = suitableSteps(language, steps);
  }
  const kept = Object.values(checked).flat();
  const unsuited = Object.values(choice)
    .flat()
    .find((step) => !kept.includes(step));
  if (unsuited) {
    throw new YantaError(
      'INVALID_INPUT',
      `The step "${unsuited}" does not apply to ${Object.keys(checked).join(' or ')}. Leave it out.`,
    );
  }
  return checked;
}

/** Tries every step on a sample. */
export async function previewNormalisation(
  store: Store,
  worker: Worker,
  corpus: Corpus,
  choice: StepChoice,
): Promise<NormalisationReport> {
  return worker.call(previewTask, {
    corpus,
    languages: corpusLanguages(store, corpus),
    steps: checkSteps(store, corpus, choice),
    sample: await samplePairs(store, corpus),
  });
}

export async function startNormalising(
  project: Project,
  { corpus, steps: choice, dryRun }: NormaliseInput,
): Promise<JobHandle<NormalisationReport>> {
  const steps = checkSteps(project, corpus, choice);
  // Taking steps off is allowed: the corpus may have been normalised before it was held out.
  if (corpus.role !== 'train' && !dryRun && Object.values(steps).flat().length > 0) {
    throw new YantaError(
      'INVALID_INPUT',
      `"${corpus.name}" is a ${corpus.role} set, and references stay as they are so that scores can be compared. Normalise a training corpus: its models then treat their input alike.`,
    );
  }
  const title = `${dryRun ? 'Try normalising' : 'Normalise'} ${corpus.name}`;
  return project.jobs.start(normaliseJob, title, { corpus, steps, dryRun });
}
