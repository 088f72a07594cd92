import { rm } from 'node:fs/promises';
import type {
  ExportFormat,
  ExportResult,
  ImportRequest,
  ImportResult,
  OpusCorpus,
  OpusImport,
  Preview,
  PreviewRequest,
} from '#main/contract/exchange';
import { getCorpus } from '#main/features/corpus/index';
import { partialPath } from '#main/formats/atomic-file';
import type { JobKind } from '#main/jobs/kind';
import type { Project } from '#main/jobs/project';
import type { JobHandle } from '#main/jobs/queue';
import type { Worker } from '#main/jobs/worker';
import { listOpusCorpora } from '#main/net/opus';
import { planExport } from './export-plan';
import { exportJob, importJob, opusJob, previewTask } from './kinds';

export const exchangeJobs: JobKind[] = [importJob, exportJob, opusJob];

/** Reads the top of each file, and stores nothing. */
export function previewImport(
  worker: Worker,
  { languages }: Project,
  request: PreviewRequest,
): Promise<Preview> {
  return worker.call(previewTask, { ...request, languages: [languages.from, languages.to] });
}

export function startImport(
  project: Project,
  request: ImportRequest,
): Promise<JobHandle<ImportResult>> {
  return project.jobs.start(importJob, `Import ${request.name}`, request);
}

export async function startExport(
  project: Project,
  name: string,
  paths: string[],
  format?: ExportFormat,
): Promise<JobHandle<ExportResult>> {
  const plan = planExport(await getCorpus(project, name), project.languages, paths, format);
  const job = await project.jobs.start(exportJob, `Export ${plan.name}`, plan);
  // A killed worker cannot remove its half-written files.
  const result = job.result.finally(() =>
    Promise.allSettled(plan.files.map(({ path }) => rm(partialPath(path, job.id)))),
  );
  result.catch(() => {});
  return { ...job, result };
}

/** Goes online. */
export function listOpus({ languages }: Project): Promise<OpusCorpus[]> {
  return listOpusCorpora([languages.from, languages.to]);
}

/** Goes online. */
export function startOpusImport(
  project: Project,
  request: OpusImport,
): Promise<JobHandle<ImportResult>> {
  return project.jobs.start(opusJob, `Get ${request.name} from OPUS`, request);
}
