import type { ExportFormat } from '#main/contract/exchange';
import { writeMosesZip } from './aligned-lines';
import { openDelimited, writeCsv, writeTsv } from './delimited';
import { openJsonl, writeJsonl } from './jsonl';
import { openMo, writeMo } from './mo';
import { openPo, writePo } from './po';
import type { TableReader, TableWriter } from './table';
import { openTbx, writeTbx } from './tbx';
import { openTmx, writeTmx } from './tmx';
import { openXliff, writeSdlxliff, writeXliff1, writeXliff2 } from './xliff';
import { writeXlsx } from './xlsx';

export { openLines, writeLines } from './aligned-lines';
export { commonest, openDelimited } from './delimited';
export type { InlineTags } from './inline-tags';
export { SourceFiles } from './source-files';
export * from './table';
export { openXlsx } from './xlsx';

/** The formats that hold both languages in one stream of bytes. */
export const READERS: Partial<Record<ExportFormat, TableReader>> = {
  tsv: openDelimited,
  csv: openDelimited,
  jsonl: openJsonl,
  tmx: openTmx,
  xliff: openXliff,
  sdlxliff: openXliff,
  po: openPo,
  mo: openMo,
  tbx: openTbx,
};

/** The formats that are written as one file. */
export const WRITERS: Record<Exclude<ExportFormat, 'text'>, TableWriter> = {
  tsv: writeTsv,
  csv: writeCsv,
  xlsx: writeXlsx,
  jsonl: writeJsonl,
  tmx: writeTmx,
  xliff: writeXliff1,
  xliff2: writeXliff2,
  sdlxliff: writeSdlxliff,
  po: writePo,
  mo: writeMo,
  tbx: writeTbx,
  moses: writeMosesZip,
};
