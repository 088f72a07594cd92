import { join } from 'node:path';
import type { ExportFormat, ImportRequest } from '#main/contract/exchange';
import type { Project } from '#main/features/core';
import { discardUnfinishedCorpora, getCorpus } from '#main/features/corpus/index';
import { planExport } from '#main/features/exchange/export-plan';
import { exportCorpus } from '#main/features/exchange/work/exporting';
import { importFiles } from '#main/features/exchange/work/importing';
import { keptPairs } from './corpora';
import { writeFiles, type Files } from './exchange';
import { scratchFolder } from './yanta';

let count = 0;

/** Does an import job's work in this process, which is far quicker than starting a worker. */
export async function importNow(
  project: Project,
  files: Files | string[],
  options: Partial<ImportRequest> = {},
) {
  const paths = Array.isArray(files) ? files : writeFiles(scratchFolder(), files);
  const jobId = ++count;
  const request: ImportRequest = {
    files: paths.map((path) => ({ path })),
    name: `corpus ${jobId}`,
    role: 'train',
    choices: {},
    choicesBySource: {},
    ...options,
  };
  try {
    const result = await importFiles(request, { store: project, jobId, report() {} });
    return { ...result, pairs: await keptPairs(project, result.corpus) };
  } finally {
    await discardUnfinishedCorpora(project, jobId);
  }
}

export async function exportNow(
  project: Project,
  name: string,
  file: string,
  format?: ExportFormat,
) {
  const plan = planExport(
    await getCorpus(project, name),
    project.languages,
    [join(scratchFolder(), file)],
    format,
  );
  return exportCorpus(plan, { store: project, jobId: 0, report() {} });
}
