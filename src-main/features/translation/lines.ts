import type { Progress } from '#main/contract/jobs';
import type { TranslationSettings } from '#main/contract/translation';
import { getUsableModel, modelFolder } from '#main/features/training/index';
import type { Task } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';

export const translationTask: Task<
  { folder: string; settings: TranslationSettings; lines: string[] },
  string[]
> = {
  name: 'translation.translate',
};

/** Translates in the project's warm worker, which keeps the model loaded for the next call. */
export async function translateLines(
  project: Project,
  settings: TranslationSettings,
  lines: string[],
  onProgress?: (progress: Progress) => void,
): Promise<string[]> {
  const { name } = await getUsableModel(project, settings.model);
  return project.worker.call(
    translationTask,
    { folder: modelFolder(project, name), settings, lines },
    { onProgress },
  );
}
