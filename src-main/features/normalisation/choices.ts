import type { Corpus } from '#main/contract/corpus';
import type { LanguageSteps, PipelineSpec, Step } from '#main/contract/normalisation';
import { listCorpora, readCorpusSettings } from '#main/features/corpus/index';
import { fitPipeline, recommendedSteps } from '#main/language/normalise/index';
import type { Store } from '#main/store/store';

export const FEATURE = 'normalisation';

/** A corpus's steps, by language. They are stored with its text, so undoing restores both. */
export type AppliedSteps = Partial<Record<string, { steps: Step[]; chosenAt: number }>>;

/** The language of `source`, then that of `target` if the corpus has one. */
export function corpusLanguages({ languages }: Store, corpus: Corpus): string[] {
  return corpus.language ? [corpus.language] : [languages.from, languages.to];
}

export async function appliedSteps(store: Store, corpus: Corpus): Promise<AppliedSteps> {
  return (await readCorpusSettings<AppliedSteps>(store, corpus, FEATURE)) ?? {};
}

/** The steps last applied to any training text in a language, which new models follow. */
export async function chosenSteps(store: Store, language: string): Promise<Step[] | undefined> {
  const training = (await listCorpora(store)).filter(({ role }) => role === 'train');
  const applied = await Promise.all(training.map((corpus) => appliedSteps(store, corpus)));
  return applied
    .flatMap((byLanguage) => byLanguage[language] ?? [])
    .sort((a, b) => a.chosenAt - b.chosenAt)
    .at(-1)?.steps;
}

export async function describeSteps(store: Store, corpus: Corpus): Promise<LanguageSteps[]> {
  const applied = await appliedSteps(store, corpus);
  return Promise.all(
    corpusLanguages(store, corpus).map(async (language) => ({
      language,
      applied: applied[language]?.steps ?? null,
      proposed: (await chosenSteps(store, language)) ?? recommendedSteps(language),
    })),
  );
}

/**
 * The pipeline for a new model, learned from its training text. Until steps are chosen it is
 * empty: even NFC would make output differ from references that are not in NFC.
 */
export async function learnPipeline(
  store: Store,
  language: string,
  texts: string[],
  steps?: Step[],
): Promise<PipelineSpec> {
  return fitPipeline(language, steps ?? (await chosenSteps(store, language)) ?? [], texts);
}
