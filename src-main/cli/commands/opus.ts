import type { Command } from 'commander';
import { YantaError } from '#main/contract/errors';
import { corpusOptions, describeOpusSize, type OpusCorpus } from '#main/contract/exchange';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';
import { printImport } from './import';

const opusFlags = corpusOptions.pick({ name: true, role: true }).partial({ name: true });

function listing(corpora: OpusCorpus[]): string {
  if (corpora.length === 0) return "OPUS has nothing for this project's languages.";
  const width = Math.max(...corpora.map(({ name, version }) => name.length + version.length)) + 3;
  const lines = corpora.map(
    (corpus) => `${corpus.name} ${corpus.version}`.padEnd(width) + describeOpusSize(corpus),
  );
  return [...lines, '', 'To import one: yanta opus CORPUS'].join('\n');
}

export function opusCommand(environment: Environment): Command {
  const command = projectCommand(
    'opus',
    "go online to list OPUS's corpora for the project, or to import one",
  );
  return addFlags(command, opusFlags)
    .argument('[corpus]', 'the corpus to download and import')
    .action(async (wanted?: string) => {
      const { name, role } = readFlags(command, opusFlags);
      const project = await openProject(command, environment);
      const { listOpus, startOpusImport } = await import('#main/features/exchange/index');
      const corpora = await listOpus(project);
      if (wanted === undefined) return print(command, corpora, listing(corpora));
      const corpus = corpora.find(
        (candidate) => candidate.name.toLowerCase() === wanted.toLowerCase(),
      );
      if (!corpus) {
        throw new YantaError(
          'NOT_FOUND',
          `OPUS has no "${wanted}" for this project's languages. Run yanta opus for the list.`,
        );
      }
      const options = readFlags(command, corpusOptions, { name: name ?? corpus.name, role });
      printImport(
        command,
        await follow(await startOpusImport(project, { ...options, url: corpus.url })),
      );
    });
}
