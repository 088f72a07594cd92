import type { ImportResult, OpusImport } from '#main/contract/exchange';
import { handle, type Handlers, type JobContext } from '#main/jobs/kind';
import { downloadOpusCorpus } from '#main/net/opus';
import { downloadPath, exportJob, importJob, opusJob, previewTask } from '../kinds';
import { exportCorpus } from './exporting';
import { importFiles } from './importing';
import { previewFiles } from './preview';

async function importFromOpus(
  { url, ...options }: OpusImport,
  context: JobContext,
): Promise<ImportResult> {
  const path = downloadPath(context.store.folder, context.jobId);
  await downloadOpusCorpus(url, path, (fraction) => context.report('Downloading', fraction / 2));
  return importFiles(
    { ...options, files: [{ path, name: 'OPUS.zip' }], choices: {}, choicesBySource: {} },
    { ...context, report: (stage, fraction) => context.report(stage, (1 + fraction) / 2) },
  );
}

export const handlers: Handlers = {
  ...handle(previewTask, previewFiles),
  ...handle(importJob, importFiles),
  ...handle(exportJob, exportCorpus),
  ...handle(opusJob, importFromOpus),
};
