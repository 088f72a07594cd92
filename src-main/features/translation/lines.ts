import type { Device, DeviceChoice } from '#main/contract/devices';
import { YantaError } from '#main/contract/errors';
import type { Progress } from '#main/contract/jobs';
import type { Model } from '#main/contract/training';
import type { TranslationRequest, TranslationSettings } from '#main/contract/translation';
import { getUsableModel, modelFolder } from '#main/features/training/index';
import type { Task } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';

/** Which model to load, and how. */
export interface Loading {
  folder: string;
  reverse?: boolean;
  device?: DeviceChoice;
}

export interface Translated {
  lines: string[];
  device: Device;
}

export const translationTask: Task<
  Loading & { settings: TranslationSettings; lines: string[] },
  Translated
> = { name: 'translation.translate' };

/** Gives sentences a second. */
export const decodingTrial: Task<{ folder: string; device: Device }, number> = {
  name: 'translation.trial',
};

export function isReverse({ name, from, to, setup }: Model, wanted = from): boolean {
  const is = (language: string): boolean => language.toLowerCase() === wanted.toLowerCase();
  if (is(from)) return false;
  if (is(to) && setup?.bothDirections) return true;
  const known = setup?.bothDirections ? `${from} and ${to}` : `${from} only`;
  const message = `The model "${name}" translates from ${known}, not from ${wanted}.`;
  throw new YantaError('INVALID_INPUT', message);
}

/** Translates in the project's warm worker, which keeps the model loaded for the next call. */
export async function translateLines(
  project: Project,
  settings: TranslationRequest,
  lines: string[],
  onProgress?: (progress: Progress) => void,
): Promise<Translated> {
  const model = await getUsableModel(project, settings.model);
  const loading = {
    folder: modelFolder(project, model.name),
    reverse: isReverse(model, settings.from),
    device: settings.device,
  };
  return project.worker.call(translationTask, { ...loading, settings, lines }, { onProgress });
}
