import { join } from 'node:path';
import { corpusRole, type Corpus } from '#main/contract/corpus';
import { createCorpus } from '#main/features/corpus/index';
import { readAllLines } from '#main/formats/lines';
import { handle, type Handlers } from '#main/jobs/kind';
import { sampleJob } from '../project';

export const handlers: Handlers = handle(sampleJob, async ({ folder }, context) => {
  const corpora: Corpus[] = [];
  for (const role of corpusRole.options) {
    const file = `${role}.tsv`;
    const pairs = (await readAllLines(join(folder, file))).map((row, index) => {
      const [source, target] = row.split('\t');
      return { source, target, line: index + 1 };
    });
    corpora.push(
      await createCorpus(
        context,
        { name: `cldr-${role}`, kind: 'parallel', role, language: null, origins: [file] },
        [pairs],
      ),
    );
  }
  return corpora;
});
