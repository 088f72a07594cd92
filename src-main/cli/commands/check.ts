import type { Command } from 'commander';
import type * as z from 'zod';
import { CHECK_KINDS, CHECK_LABELS, checkOptions, countFlagged } from '#main/contract/checks';
import { keepKinds, type CheckedStretch, type FlaggedPair, type Span } from '#main/contract/checks';
import { YantaError } from '#main/contract/errors';
import { testSetFlags } from '#main/contract/evaluation';
import type { Project } from '#main/features/core';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { print, withProgress } from '../output';
import { textTable } from '../tables';
import { highlightSpans, printable } from '../terminal-text';

const options = checkOptions.extend(testSetFlags.shape);
type Options = z.infer<typeof options>;

async function startChecks(
  project: Project,
  files: string[],
  flags: Options,
): Promise<AsyncIterable<CheckedStretch>> {
  const { source, to, corpus, system, terms } = flags;
  const { checkFiles, checkSystems } = await import('#main/features/checks/index');
  if (source === undefined && files.length === 0) {
    const { findEvaluations } = await import('#main/features/evaluation/index');
    return checkSystems(project, await findEvaluations(project, flags), terms);
  }
  if (source === undefined || files.length === 0 || (corpus ?? system) !== undefined) {
    throw new YantaError(
      'INVALID_INPUT',
      'Give files of translations with their --source, or else a scored test set with --corpus.',
    );
  }
  return checkFiles(project, source, [...new Set(files)], { to, termLists: terms });
}

function describePair(system: string, { number, source, target, findings }: FlaggedPair): string {
  const spans = (side: 'source' | 'target'): Span[] => findings.flatMap((found) => found[side]);
  return [
    ...findings.map(({ kind, message }) =>
      printable(`${system}:${number}: ${CHECK_LABELS[kind]}: ${message}`),
    ),
    `  ${highlightSpans(source, spans('source'))}`,
    `  ${highlightSpans(target, spans('target'))}\n`,
  ].join('\n');
}

export function checkCommand(environment: Environment): Command {
  const command = projectCommand('check', 'find faults in translations, with no reference');
  return addFlags(command, options)
    .argument('[translation...]', 'files with one line for each line of --source')
    .action(async (files: string[]) => {
      const flags = readFlags(command, options);
      const kinds = CHECK_KINDS.filter((kind) => flags.only?.includes(kind) ?? true);
      const project = await openProject(command, environment);
      const bySystem = new Map<string, FlaggedPair[]>();
      await withProgress(async (show) => {
        for await (const { system, flagged, progress } of await startChecks(
          project,
          files,
          flags,
        )) {
          const all = bySystem.get(system) ?? [];
          bySystem.set(system, all);
          all.push(...keepKinds(flagged, kinds));
          show(progress);
        }
      });
      const results = [...bySystem].map(([system, flagged]) => ({
        system,
        counts: Object.fromEntries(kinds.map((kind) => [kind, countFlagged(flagged, kind)])),
        flagged,
      }));
      const table = textTable([
        ['', 'Any', ...kinds.map((kind) => CHECK_LABELS[kind])],
        ...results.map(({ system, counts, flagged }) => [
          printable(system),
          ...[flagged.length, ...Object.values(counts)].map(String),
        ]),
      ]);
      const pairs = results.flatMap(({ system, flagged }) =>
        flagged.map((pair) => describePair(system, pair)),
      );
      print(command, results, [...pairs, table].join('\n'));
    });
}
