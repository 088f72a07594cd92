import { resolve } from 'node:path';
import type { Command } from 'commander';
import { alignmentRequest, describeUpdate, loopOptions } from '#main/contract/alignment';
import type { Alignment, AlignmentRequest } from '#main/contract/alignment';
import { YantaError } from '#main/contract/errors';
import { countOf } from '#main/contract/counts';
import { itemName } from '#main/contract/fields';
import { bySide, SIDES, type Sides } from '#main/contract/links';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print, withProgress } from '../output';

const flags = alignmentRequest.omit({ documents: true }).extend({
  name: itemName
    .optional()
    .describe('keep the alignment in the project, and make a corpus of this name'),
});
type Flags = Omit<AlignmentRequest, 'name'>;

function refuse(message: string): never {
  throw new YantaError('INVALID_INPUT', message);
}

function summarise({ name, pairs, accepted, doubtful, ...rest }: Alignment): string[] {
  return [
    `Aligned ${countOf(pairs.length, 'pair')} of documents as "${name}": ${countOf(accepted, 'pair')} accepted, ${countOf(doubtful, 'doubtful link')} to review in the studio.`,
    ...pairs.map(({ names, accepted }) => `  ${names.source} + ${names.target}: ${accepted}`),
    ...rest.leftOver.map((file) => `Left over: ${file.name} (${file.language}). ${file.cause}`),
    ...rest.notes,
    ...rest.rounds.map(
      ({ evidence, accepted, kept }, index) =>
        `Run ${index + 1}. ${evidence}: ${countOf(accepted, 'pair')}${kept ? '' : ', no gain, so not kept'}.`,
    ),
  ];
}

async function alignAlone(
  command: Command,
  environment: Environment,
  paths: Sides<string>,
  { from, to, lines, translation, encoder, anyway }: Flags,
): Promise<void> {
  const given = (key: string): boolean => command.getOptionValue(key) !== undefined;
  if (['model', ...Object.keys(loopOptions.shape)].some(given)) {
    refuse('Models and the loop work in a project. Add --name NAME.');
  }
  if (!from || !to) refuse('Name the two languages, as in --from en --to ne.');
  const { alignFiles } = await import('#main/features/alignment/index');
  const { worker } = await environment.core();
  const { links, sentences, notes } = await withProgress((show) =>
    alignFiles(worker, { paths, from, to, lines, translation, encoder, anyway }, show),
  );
  for (const note of notes) process.stderr.write(`${note}\n`);
  const rows = links.map((link) => {
    const texts = SIDES.map((side) => link[side].map((at) => sentences[side][at]).join(' '));
    return [...texts.map((text) => text.replaceAll('\t', ' ')), link.confidence.toFixed(2)].join(
      '\t',
    );
  });
  // Only Yanta knows where it split a document, so the numbers need their sentences.
  print(command, lines ? { links } : { links, sentences }, rows.join('\n'));
}

async function alignInProject(
  command: Command,
  environment: Environment,
  request: AlignmentRequest,
): Promise<void> {
  if (!request.documents && (request.lines || request.translation || request.encoder)) {
    refuse(
      '--lines, --translation and --encoder go with new documents. Name them, or leave the flag out.',
    );
  }
  const project = await openProject(command, environment);
  const { startAlignment, startCorpus } = await import('#main/features/alignment/index');
  const alignment = await follow(await startAlignment(project, request));
  const update = await follow(await startCorpus(project, alignment.id));
  const text = [...summarise(alignment), describeUpdate(update)].join('\n');
  print(command, { ...alignment, corpora: undefined, ...update }, text);
}

export function alignCommand(environment: Environment): Command {
  const command = projectCommand('align', 'align two documents, or two folders into a project');
  return addFlags(command, flags)
    .argument('[source]', 'a document or a folder; leave both out to align --name again')
    .argument('[target]', 'its translation')
    .action(async (source?: string, target?: string) => {
      const { name, translation, encoder, ...rest } = readFlags(command, flags);
      const options = {
        ...rest,
        translation: translation && resolve(translation),
        encoder: encoder && resolve(encoder),
      };
      if (!source && name) return alignInProject(command, environment, { ...options, name });
      if (!source || !target) refuse('Name two documents: the source, then its translation.');
      const paths = { source: resolve(source), target: resolve(target) };
      if (!name) return alignAlone(command, environment, paths, options);
      const documents = bySide((side) => [{ path: paths[side] }]);
      return alignInProject(command, environment, { ...options, name, documents });
    });
}
