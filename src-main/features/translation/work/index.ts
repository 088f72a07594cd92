import type { TextPair } from '#main/contract/corpus';
import type { TranslationRequest } from '#main/contract/translation';
import { getUsableModel, modelFolder, orient } from '#main/features/training/index';
import { handle, type Handlers } from '#main/jobs/kind';
import { loadCheckpoint } from '#main/nmt/checkpoint';
import { openDevice } from '#main/nmt/devices';
import { measureDecoding } from '#main/nmt/search/measure';
import type { Translator } from '#main/nmt/translator';
import type { Store } from '#main/store/store';
import { decodingTrial, isReverse, translationTask } from '../lines';
import { WarmTranslator } from './warm-translator';

type OnProgress = (fraction: number) => void;

const warm = new WarmTranslator();

export const handlers: Handlers = {
  ...handle(translationTask, ({ settings, lines, ...loading }, { report }) =>
    warm.use(loading, async (translator, device) => ({
      lines: await translator.translate(lines, settings, (done) => report('Translating', done)),
      device,
    })),
  ),
  ...handle(decodingTrial, async ({ folder, device }) => {
    await openDevice(device);
    return measureDecoding(await loadCheckpoint(folder), { device });
  }),
};

/** Lends the model in a folder, which stays loaded for the next call. */
export function withTranslator<Result>(
  folder: string,
  work: (translator: Translator) => Promise<Result>,
  reverse = false,
): Promise<Result> {
  return warm.use({ folder, reverse }, work);
}

/** For other features' jobs. */
export async function translateAll(
  store: Store,
  settings: TranslationRequest,
  lines: string[],
  onProgress?: OnProgress,
): Promise<string[]> {
  const model = await getUsableModel(store, settings.model);
  const folder = modelFolder(store, model.name);
  const reverse = isReverse(model, settings.from);
  return warm.use({ folder, reverse, device: settings.device }, (translator) =>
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
  const scores = await withTranslator(modelFolder(store, model.name), (translator) =>
    translator.score(orient(store, model, pairs), onProgress),
  );
  return Float32Array.from(scores, ({ logProbability, tokens }) => logProbability / tokens);
}
