import type { TextPair } from '#main/contract/corpus';
import type { TranslationSettings } from '#main/contract/translation';
import { getUsableModel, modelFolder, orient } from '#main/features/training/index';
import { handle, type Handlers } from '#main/jobs/kind';
import type { Store } from '#main/store/store';
import { translationTask } from '../lines';
import { WarmTranslator } from './warm-translator';

type OnProgress = (fraction: number) => void;

const warm = new WarmTranslator();

export const handlers: Handlers = handle(
  translationTask,
  ({ folder, settings, lines }, { report }) =>
    warm.use(folder, (translator) =>
      translator.translate(lines, settings, (fraction) => report('Translating', fraction)),
    ),
);

/** For other features' jobs. */
export async function translateAll(
  store: Store,
  settings: TranslationSettings,
  lines: string[],
  onProgress?: OnProgress,
): Promise<string[]> {
  const { name } = await getUsableModel(store, settings.model);
  return warm.use(modelFolder(store, name), (translator) =>
    translator.translate(lines, settings, onProgress),
  );
}

/** The mean log-probability a token of pairs in the project's order, in the model's own direction. */
export async function scorePairs(
  store: Store,
  modelName: string,
  pairs: TextPair[],
  onProgress?: OnProgress,
): Promise<Float32Array> {
  const model = await getUsableModel(store, modelName);
  const scores = await warm.use(modelFolder(store, model.name), (translator) =>
    translator.score(orient(store, model, pairs), onProgress),
  );
  return Float32Array.from(scores, ({ logProbability, tokens }) => logProbability / tokens);
}
