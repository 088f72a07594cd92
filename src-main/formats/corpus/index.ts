import { YantaError } from '#main/contract/errors';
import type { ExportFormat, ReadChoices } from '#main/contract/exchange';
import { decodeText } from '../text';
import { writeMosesZip } from './aligned-lines';
import { openDelimited, writeCsv, writeTsv } from './delimited';
import { openJsonl, writeJsonl } from './jsonl';
import { openMo, writeMo } from './mo';
import { openPo, writePo } from './po';
import type { SourceFile, Table, TableReader, TableWriter } from './table';
import { openTbx, writeTbx } from './tbx';
import { openTmx, writeTmx } from './tmx';
import { openXliff, writeSdlxliff, writeXliff1, writeXliff2 } from './xliff';
import { writeXlsx } from './xlsx';

export { openLines, writeLines } from './aligned-lines';
export { commonest, openDelimited } from './delimited';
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

/** An XML file is what its root element says. */
async function openXml(file: SourceFile, choices: ReadChoices): Promise<Table> {
  const options = { name: file.name, encoding: choices.encoding, markup: true };
  for await (const head of decodeText(file.read(), options)) {
    if (/<tmx[\s>]/.test(head)) return openTmx(file, choices);
    if (/<(\w+:)?xliff[\s>]/.test(head)) return openXliff(file, choices);
    if (/<(martif|tbx)[\s>]/.test(head)) return openTbx(file, choices);
    break;
  }
  throw new YantaError(
    'INVALID_INPUT',
    `${file.name} is not TMX, XLIFF or TBX. Save it as one of those.`,
  );
}

/** By extension, for files that may or may not be a corpus. */
export const GENERAL_READERS: Partial<Record<string, TableReader>> = {
  xml: openXml,
  json: openJsonl,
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
