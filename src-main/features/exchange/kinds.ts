import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import type {
  ExportFormat,
  ExportResult,
  ImportRequest,
  ImportResult,
  OpusImport,
  Preview,
  PreviewRequest,
} from '#main/contract/exchange';
import { discardUnfinishedCorpora } from '#main/features/corpus/index';
import type { JobKind, Task } from '#main/jobs/kind';

export interface ExportPlan {
  name: string;
  format: ExportFormat;
  /** `column` is set where a file takes one language only. */
  files: { path: string; column?: number }[];
}

export const previewTask: Task<PreviewRequest & { languages: string[] }, Preview> = {
  name: 'exchange.preview',
};

export const importJob: JobKind<ImportRequest, ImportResult> = {
  name: 'exchange.import',
  lane: 'data',
  tidy: discardUnfinishedCorpora,
};

export const exportJob: JobKind<ExportPlan, ExportResult> = {
  name: 'exchange.export',
  lane: 'data',
};

/** Inside the project, so that recovery finds it after a power cut. */
export function downloadPath(folder: string, jobId: number): string {
  return join(folder, `.download-${jobId}.zip`);
}

export const opusJob: JobKind<OpusImport, ImportResult> = {
  name: 'exchange.opus',
  lane: 'data',
  async tidy(store, jobId) {
    await rm(downloadPath(store.folder, jobId), { force: true });
    await discardUnfinishedCorpora(store, jobId);
  },
};
