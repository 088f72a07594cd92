import type { Command } from 'commander';
import { countPairs, searchOptions, type Change, type PairRow } from '#main/contract/corpus';
import { YantaError } from '#main/contract/errors';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';
import { highlight, printable } from '../terminal-text';

function describeRow(row: PairRow & { corpus: string }): string {
  const { corpus, position, origin, line, status, rule, score, marks } = row;
  const facts = [
    `${corpus} #${position + 1} (${printable(origin)}:${line})`,
    status !== 'kept' && (status === 'dropped' ? `dropped: ${rule}` : status),
    score !== null && `score ${score}`,
  ];
  const sides = (['source', 'target'] as const).filter((side) => row[side] !== '');
  const texts = sides.map((side) => `  ${highlight(row[side], marks[side])}`);
  return [facts.filter(Boolean).join(', '), ...texts].join('\n');
}

export function searchCommand(environment: Environment): Command {
  const command = projectCommand('search', 'find pairs by their words, verdict, origin or score');
  return addFlags(command, searchOptions)
    .argument('[text...]', 'words in either language; "quotation marks" keep them in a row')
    .action(async (words: string[]) => {
      const options = readFlags(command, searchOptions);
      const { corpus, verdict, rule, origin, min, max, apply } = options;
      const text = words.join(' ');
      if (
        apply &&
        !text.trim() &&
        (corpus ?? verdict ?? rule ?? origin ?? min ?? max) === undefined
      ) {
        throw new YantaError('INVALID_INPUT', '--apply needs words to find, a filter or --corpus.');
      }
      const project = await openProject(command, environment);
      const { actOnPairs, searchProject } = await import('#main/features/corpus/index');
      const matches = await searchProject(project, text, options);
      const total = matches.reduce((sum, { positions }) => sum + positions.length, 0);
      const pairs = matches.flatMap(({ corpus, rows }) =>
        rows.map((row) => ({ corpus: corpus.name, ...row })),
      );
      const shown = pairs.length < total ? `; --limit ${options.limit} hides the rest` : '';
      const lines = [...pairs.map(describeRow), `Found ${countPairs(total)}${shown}.`];
      const changes: Change[] = [];
      for (const { corpus, positions } of matches) {
        if (!apply) break;
        const started = await actOnPairs(project, corpus, apply, positions);
        const change = 'job' in started ? await follow(started.job) : started.change;
        changes.push(change);
        lines.push(`Changed ${countPairs(change.size, corpus.kind)} in ${corpus.name}.`);
      }
      print(command, { total, pairs, changes: apply && changes }, lines.join('\n'));
    });
}
