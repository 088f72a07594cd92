import type { Command } from 'commander';
import * as z from 'zod';
import { cleaningRequest, RULE_LABELS, ruleName, thresholds } from '#main/contract/cleaning';
import type { CleaningReport, RuleReport } from '#main/contract/cleaning';
import { countPairs, type Corpus } from '#main/contract/corpus';
import { formatCount, formatShare } from '#main/contract/counts';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

const RULES = ruleName.options.join(', ');
const LONGEST_EXAMPLE = 100;

const ruleList = z
  .string()
  .transform((list) => list.split(',').map((rule) => rule.trim()))
  .pipe(z.array(z.enum(ruleName.options, `the rules are ${RULES}`)))
  .optional();

const setting = z
  .string()
  .regex(
    new RegExp(`^(${ruleName.options.join('|')})=(100|\\d\\d?)$`),
    `write a rule and a score from 0 to 100, as in adequacy=60; the rules are ${RULES}`,
  );

const { model, mend, reuseScores, dryRun, examples } = cleaningRequest.shape;
const flags = z.object({
  rules: ruleList.describe(`use only these rules, with commas: ${RULES}`),
  skip: ruleList.describe('leave out these rules, with commas'),
  threshold: z
    .array(setting)
    .default([])
    .describe('drop what a rule scores below this, as in adequacy=60; 0 drops nothing'),
  model: model.describe('the model to ask about doubtful pairs (default: the newest)'),
  mend: mend.describe('first move the translations of slipped runs back to their sources'),
  reuseScores: reuseScores.describe('decide again from the stored scores, without scoring'),
  dryRun: dryRun.describe('report, but store nothing'),
  examples: examples.unwrap().default(2).describe('dropped pairs to show for each rule'),
});

/** One short line, with nothing that a terminal would obey. */
function excerpt(text: string): string {
  const characters = Array.from(text.slice(0, 2 * LONGEST_EXAMPLE + 2).replace(/\p{Cc}/gu, ' '));
  const more = characters.length > LONGEST_EXAMPLE ? '…' : '';
  return characters.slice(0, LONGEST_EXAMPLE).join('') + more;
}

function describeRule(report: RuleReport, corpus: Corpus): string[] {
  const { rule, threshold, dropped, examples } = report;
  const share = formatShare(dropped, corpus.size);
  return [
    `${formatCount(dropped).padStart(9)} ${share.padStart(6)}  ${RULE_LABELS[rule]} (${rule} < ${threshold})`,
    ...examples.flatMap(({ line, source, target }) => [
      `${`line ${line}:`.padStart(31)} ${excerpt(source)}`,
      ...(corpus.kind === 'mono' ? [] : [`${''.padStart(31)} ${excerpt(target)}`]),
    ]),
  ];
}

function describe(report: CleaningReport, corpus: Corpus, dryRun: boolean): string {
  const { rules, slips, slipCount, notes, dropped, kept } = report;
  const idle = rules.filter((rule) => rule.dropped === 0).map(({ rule }) => rule);
  const [longest] = slips.toSorted((one, other) => other.length - one.length);
  const share = `${formatCount(dropped)} of ${countPairs(corpus.size, corpus.kind)}`;
  return [
    ...rules.flatMap((rule) => (rule.dropped > 0 ? describeRule(rule, corpus) : [])),
    idle.length > 0 && `Nothing dropped by: ${idle.join(', ')}.`,
    longest &&
      `Runs that have slipped by one line: ${slipCount}. The longest is pairs ${longest.start + 1} to ${longest.start + longest.length}. --mend moves them back.`,
    ...notes,
    dryRun
      ? `The rules would drop ${share} in "${corpus.name}". Nothing was stored.`
      : `The rules drop ${share} in "${corpus.name}", and ${formatCount(kept)} are kept. Nothing is deleted: "yanta undo" takes this back.`,
  ]
    .filter(Boolean)
    .join('\n');
}

export function cleanCommand(environment: Environment): Command {
  const command = projectCommand('clean', 'score and filter a corpus, reversibly');
  return addFlags(command, flags)
    .argument('<name>', 'the corpus')
    .action(async (name: string) => {
      const { threshold, skip, ...options } = readFlags(command, flags);
      const settings = threshold.map((one) => one.split('='));
      const request = {
        ...options,
        thresholds: thresholds.parse(Object.fromEntries(settings.map(([rule, n]) => [rule, +n]))),
      };
      const project = await openProject(command, environment);
      const { getCorpus } = await import('#main/features/corpus/index');
      const { startCleaning } = await import('#main/features/cleaning/index');
      const corpus = await getCorpus(project, name);
      const report = await follow(await startCleaning(project, corpus, request, skip));
      print(command, report, describe(report, corpus, options.dryRun));
    });
}
