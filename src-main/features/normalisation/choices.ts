import type { PipelineSpec, Step } from '#main/contract/normalisation';
import { fitPipeline, suitableSteps } from '#main/language/normalise/index';
import type { Store } from '#main/store/store';

/** The steps chosen for a language, or null if nobody has chosen. */
export async function chosenSteps({ db }: Store, language: string): Promise<Step[] | null> {
  const row = await db
    .selectFrom('normalisation')
    .select('steps')
    .where('language', '=', language)
    .executeTakeFirst();
  return row ? (JSON.parse(row.steps) as Step[]) : null;
}

export async function chooseSteps({ db }: Store, language: string, steps: Step[]): Promise<void> {
  await db
    .replaceInto('normalisation')
    .values({ language, steps: JSON.stringify(suitableSteps(language, steps)) })
    .execute();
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
