import { isDeepStrictEqual } from 'node:util';
import type { NormalisationReport, StepChoice } from '#main/contract/normalisation';
import { changePairs, readPairs } from '#main/features/corpus/index';
import type { JobContext } from '#main/jobs/kind';
import { appliedSteps, chosenSteps, corpusLanguages, FEATURE } from '../choices';
import { samplePairs } from '../sample';
import type { NormaliseInput } from '../tasks';
import { CorpusSurvey } from './corpus-survey';

/** Starts from the imported or edited text, so a step that is switched off leaves no trace. */
export async function normaliseCorpus(
  { corpus, steps: choice, dryRun }: NormaliseInput,
  context: JobContext,
): Promise<NormalisationReport> {
  const { store, report } = context;
  const languages = corpusLanguages(store, corpus);
  const applied = await appliedSteps(store, corpus);
  for (const [language, steps] of Object.entries(choice)) {
    // Repeating a choice must not add an empty change to the history.
    const current = [applied[language]?.steps, await chosenSteps(store, language)];
    if (!isDeepStrictEqual(current, [steps, steps]))
      applied[language] = { steps, chosenAt: Date.now() };
  }
  const steps: StepChoice = Object.fromEntries(
    languages.map((language) => [language, applied[language]?.steps ?? []]),
  );
  const sample = await samplePairs(store, corpus);
  const survey = new CorpusSurvey({ corpus, languages, steps, sample });

  async function* patches(): AsyncGenerator<ReturnType<CorpusSurvey['add']>[]> {
    for await (const batch of readPairs(store, corpus, 'all', 'unnormalised')) {
      yield batch.map((pair) => survey.add(pair));
      report('Normalising', survey.report.examined / corpus.size);
    }
  }

  if (dryRun) {
    for await (const batch of patches()) void batch;
  } else {
    const settings = { feature: FEATURE, value: applied };
    await changePairs(
      context,
      { corpus, label: 'Normalise', columns: ['currentSource', 'currentTarget'], settings },
      patches(),
    );
  }
  return survey.report;
}
