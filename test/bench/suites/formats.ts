/** Imports every public corpus and term file, beside Translate Toolkit, and sends it round. */
import { deepEqual } from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { findPlaces } from '#main/entries/places';
import { Core, type Project } from '#main/features/core';
import { startExport, startImport } from '#main/features/exchange/index';
import { createProject } from '#main/features/projects/index';
import { keptPairs } from '../../support/corpora';
import { CLI, dataPath, python, scratchFolder } from '../harness';

const PEER = fileURLToPath(new URL('../peers/toolkit_counts.py', import.meta.url));

/** The project's languages for each file, by a part of its name; en and fr for the rest. */
const LANGUAGES = Object.entries({
  interdialect: 'ckb en',
  Test1D: 'en-US en-GB',
  Test1G: 'en-US en-GB',
  Test1J: 'en-US en-GB',
  level2: 'en be',
  'nested-group': 'en es',
  'en-xx': 'en xx',
  'XLIFFFilter-tags': 'en be',
  'it-IT': 'it en',
  piazza: 'en de',
  'gettext-parser': 'en et',
  POFilter: 'en be',
  ltac: 'en es',
  sampleTBX: 'en hu',
});

const UNAPPROVED = 'the Toolkit counts an XLIFF 1 unit only if it has approved="yes"';
const NEWER_TBX = 'the Toolkit cannot read TBX of 2019; 39 concepts, with synonyms';

/** The count to expect where it is not Translate Toolkit's, and why. */
const DIFFERENCES: Record<string, [pairs: number, reason: string]> = {
  'omegat-ImportTest1J_many.tmx': [2, 'the third unit is in other languages'],
  'matecat-file-with-nested-group.xliff': [5, UNAPPROVED],
  'omegat-file-XLIFFFilter-tags.xlf': [10, UNAPPROVED],
  'matecat-Test_stati_sdlxliff.txt_it-IT_en-US.sdlxliff': [7, UNAPPROVED],
  'gettext-parser-utf8.po': [10, 'each of two plural entries gives two pairs'],
  'ltac-core_structure_good.tbx': [68, NEWER_TBX],
  'ltac-min_good.tbx': [64, `${NEWER_TBX} that are not deprecated`],
};

async function importFile(project: Project, name: string, path: string) {
  const request = {
    name,
    role: 'train' as const,
    files: [{ path }],
    choices: {},
    choicesBySource: {},
  };
  const { corpus } = await (await startImport(project, request)).result;
  return { corpus, pairs: await keptPairs(project, corpus) };
}

export async function run() {
  const folder = scratchFolder();
  const core = new Core({
    ...findPlaces(pathToFileURL(CLI).href),
    settings: folder,
    projects: folder,
  });
  const paths = ['tmx', 'xliff', 'sdlxliff', 'po', 'tbx'].flatMap((format) =>
    readdirSync(dataPath(`formats/${format}`)).map((name) => dataPath(`formats/${format}/${name}`)),
  );
  const counts: (number | string)[] = JSON.parse(python([PEER, ...paths]).stdout);
  const faults: string[] = [];
  console.log('Yanta  Toolkit  File');
  try {
    for (const [index, path] of paths.entries()) {
      const name = basename(path);
      const [from, to] = (LANGUAGES.find(([part]) => name.includes(part))?.[1] ?? 'en fr').split(
        ' ',
      );
      const project = await core.open(
        (await createProject(join(folder, String(index)), { from, to })).folder,
      );
      const show = (ours: number | string, remark = '') =>
        console.log(
          `${String(ours).padStart(5)}  ${String(counts[index]).padStart(7)}  ${name}${remark && `: ${remark}`}`,
        );
      const first = await importFile(project, 'first', path).catch((error: Error) => error);
      if (first instanceof Error) {
        show('fails', first.message);
        if (!name.startsWith('interdialect')) faults.push(`${name} failed`);
        continue;
      }
      const ours = first.corpus.kind === 'mono' ? 0 : first.pairs.length;
      const [expected, reason] = DIFFERENCES[name] ?? [counts[index], ''];
      show(ours, reason);
      if (ours !== expected) faults.push(`${name} differs`);
      if (ours === 0) continue;
      const copy = join(folder, `${index}${extname(name)}`);
      const format = /sample-20|ex\.9/.test(name) ? 'xliff2' : undefined;
      await (
        await startExport(project, 'first', [copy], format)
      ).result;
      deepEqual(
        (await importFile(project, 'again', copy)).pairs,
        first.pairs,
        `${name} changed on its way round`,
      );
    }
  } finally {
    await core.close();
  }
  if (faults.length > 0) throw new Error(faults.join('; '));
  console.log('Every export and re-import gave the same pairs.');
}
