import { FORMATS } from '#main/contract/exchange';
import { getCorpus } from '#main/features/corpus/index';
import {
  listOpus,
  previewImport,
  startExport,
  startImport,
  startOpusImport,
} from '#main/features/exchange/index';
import { api, projectApi } from '../procedures';

export const exchangeRouter = {
  preview: projectApi.exchange.preview.handler(({ context, input }) =>
    previewImport(context.core.worker, context.project, input),
  ),
  import: projectApi.exchange.import.handler(async ({ context, input }) => ({
    jobId: (await startImport(context.project, input)).id,
  })),
  discard: api.exchange.discard.handler(async ({ context, input }) => {
    await Promise.all(input.paths.map((path) => context.transfers.discard(path)));
  }),
  export: projectApi.exchange.export.handler(async ({ context: { project, transfers }, input }) => {
    const { name, kind } = await getCorpus(project, input.name);
    // A download is one file, so two line-aligned ones go in a zip.
    const format = input.format === 'text' && kind !== 'mono' ? 'moses' : input.format;
    const path = await transfers.reserve(`${name}.${FORMATS[format].extensions[0]}`);
    return { jobId: (await startExport(project, name, [path], format)).id };
  }),
  listOpus: projectApi.exchange.listOpus.handler(({ context }) => listOpus(context.project)),
  importOpus: projectApi.exchange.importOpus.handler(async ({ context, input }) => ({
    jobId: (await startOpusImport(context.project, input)).id,
  })),
};
