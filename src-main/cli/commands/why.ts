import type { Command } from 'commander';
import { CAUSE_REASONS, whyOptions } from '#main/contract/causes';
import type { Cause, Choice, ExplainedLine } from '#main/contract/causes';
import { countOf, formatShare } from '#main/contract/counts';
import { YantaError } from '#main/contract/errors';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print, withProgress } from '../output';
import { highlightSpans, printable } from '../terminal-text';

function describeChoice({ text, probability }: Choice): string {
  return `${printable(text)} ${formatShare(probability, 1)}`;
}

function describeCause({ corpus, position, reason, source, target, marks }: Cause): string[] {
  return [
    `  ${corpus} #${position + 1}: ${CAUSE_REASONS[reason]}`,
    `    ${highlightSpans(source, marks.source)}`,
    `    ${highlightSpans(target, marks.target)}`,
  ];
}

function describeLine({ line, source, output, words, sources, causes }: ExplainedLine): string {
  const behind = sources.map(({ start, end }) => printable(source.slice(start, end)));
  return [
    `Line ${line}`,
    `  ${highlightSpans(source, sources)}`,
    `  ${highlightSpans(output, words)}`,
    `From: ${behind.join(' ')}`,
    ...words.map(
      (word) => `Choices: ${[word, ...word.alternatives].map(describeChoice).join(', ')}`,
    ),
    causes.length > 0 ? 'Likely causes:' : 'No kept training pair has these words.',
    ...causes.flatMap(describeCause),
    '',
  ].join('\n');
}

export function whyCommand(environment: Environment): Command {
  const command = projectCommand('why', 'find the training pairs that taught a model some words');
  return addFlags(command, whyOptions)
    .argument('<words>', 'words of the translation to ask about')
    .argument('[file]', 'source sentences, one a line; standard input by default')
    .action(async (words: string, file?: string) => {
      const options = readFlags(command, whyOptions);
      if (options.source === undefined ? options.output !== undefined : file !== undefined) {
        throw new YantaError('INVALID_INPUT', 'Give either a file, or --source and any --output.');
      }
      const project = await openProject(command, environment);
      const causes = await import('#main/features/causes/index');
      const { sentences, explained } = await withProgress((show) =>
        causes.explainLines(project, words, file ?? process.stdin, options, show),
      );
      const summary = `${explained.length} of ${countOf(sentences, 'translation')} had "${printable(words)}".`;
      const lines = [...explained.map(describeLine), summary];

      const alike = explained
        .flatMap((each) => each.causes)
        .filter(({ reason }) => reason === 'both');
      const rejected = options.reject
        ? await causes.judgePairs(project, 'reject', alike)
        : undefined;
      if (rejected !== undefined) {
        lines.push(`Rejected ${countOf(rejected, 'pair')}; "yanta undo" takes that back.`);
      }
      const run = options.retrain
        ? await causes.startRetraining(project, options.model)
        : undefined;
      const model = run && (await follow(run.job));
      if (model) lines.push(`Trained ${model.name}.`);
      print(command, { sentences, explained, rejected, model }, lines.join('\n'));
    });
}
