import type { Command } from 'commander';
import * as z from 'zod';
import { countPairs, type Corpus } from '#main/contract/corpus';
import { formatCount } from '#main/contract/counts';
import { languageTag } from '#main/contract/fields';
import {
  codePoint,
  STEPS,
  stepList,
  STORED_STEPS,
  type Example,
  type LanguageReport,
  type NormalisationReport,
} from '#main/contract/normalisation';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

const flags = z.object({
  steps: z
    .string()
    .transform((list) => (list === 'none' ? [] : list.split(',').map((step) => step.trim())))
    .pipe(stepList)
    .optional()
    .describe(
      `"none", or a list with commas of: ${STEPS.join(', ')} (default: the steps last chosen, or else unicode,letters)`,
    ),
  language: languageTag.optional().describe('change this language only'),
  dryRun: z.boolean().default(false).describe('count and show the changes, but store nothing'),
});

/** Words shown on either side of an example's first change. */
const CONTEXT = 5;

function showExample({ before, after }: Example): string[] {
  const sides = [before.split(' '), after.split(' ')];
  let first = 0;
  while (sides[0][first] === sides[1][first]) first++;
  return sides.map((words, index) => {
    const excerpt = words.slice(Math.max(0, first - CONTEXT), first + CONTEXT + 1).join(' ');
    return `    ${index ? '+' : '-'} ${visible(excerpt)}`;
  });
}

function describeLanguage({ language, steps }: LanguageReport, dryRun: boolean): string[] {
  if (steps.length === 0) return [`${language}: no steps`];
  return [
    `${language}:`,
    ...steps.flatMap(({ step, changed, examples }) => [
      `  ${step.padEnd(14)}${formatCount(changed).padStart(10)}${STORED_STEPS.includes(step) ? '' : '  inside new models only'}`,
      ...examples.slice(0, dryRun ? 1 : 0).flatMap(showExample),
    ]),
  ];
}

/** Spells out what a terminal would hide or obey. */
function visible(text: string): string {
  return text.replace(/[^\P{Z} ]|\p{C}/gu, (character) => `<${codePoint(character)}>`);
}

function describe({ name, kind }: Corpus, report: NormalisationReport, dryRun: boolean): string {
  const share = `${formatCount(report.changed)} of ${countPairs(report.size, kind)}`;
  return [
    ...report.languages.flatMap((language) => describeLanguage(language, dryRun)),
    dryRun
      ? `These steps would change ${share} in "${name}". Nothing was stored.`
      : `Normalised "${name}", changing ${share}. The originals are kept.`,
  ].join('\n');
}

export function normaliseCommand(environment: Environment): Command {
  const command = projectCommand('normalise', "even out a corpus's spelling, reversibly");
  return addFlags(command, flags)
    .argument('<name>', 'the corpus')
    .action(async (name: string) => {
      const { steps, language, dryRun } = readFlags(command, flags);
      const project = await openProject(command, environment);
      const { getCorpus } = await import('#main/features/corpus/index');
      const { describeSteps, startNormalising } =
        await import('#main/features/normalisation/index');
      const corpus = await getCorpus(project, name);
      const proposals = new Map(
        (await describeSteps(project, corpus)).map((side) => [side.language, side.proposed]),
      );
      const choice = Object.fromEntries(
        (language ? [language] : [...proposals.keys()]).map((tag) => [
          tag,
          steps ?? proposals.get(tag) ?? [],
        ]),
      );
      const report = await follow(
        await startNormalising(project, { corpus, steps: choice, dryRun }),
      );
      print(command, { corpus: corpus.name, dryRun, ...report }, describe(corpus, report, dryRun));
    });
}
