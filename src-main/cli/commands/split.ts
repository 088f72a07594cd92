import type { Command } from 'commander';
import { countPairs } from '#main/contract/corpus';
import { formatCount } from '#main/contract/counts';
import { splitSettings, type Overlap, type SplitResult } from '#main/contract/splits';
import { openProject, projectCommand } from '../command';
import type { Environment } from '../environment';
import { addFlags, readFlags } from '../flags';
import { follow, print } from '../output';

function describeOverlap({ corpus, pairs, sets }: Overlap): string {
  if (pairs === 0) return `${corpus}: shares no sentence with a dev or test set.`;
  const counts = Object.entries(sets).map(([set, count]) => `${formatCount(count)} with ${set}`);
  return `${corpus}: training leaves out ${countPairs(pairs)} for sharing a sentence (${counts.join(', ')}).`;
}

function describeSplit({ sets, heldOut, remaining }: SplitResult): string {
  return [
    ...sets.map(({ name, role, size }) => `Froze ${name}, a ${role} set of ${countPairs(size)}.`),
    `Held out ${countPairs(heldOut)} in all, duplicates included; ${countPairs(remaining)} left for training.`,
  ].join('\n');
}

export function splitCommand(environment: Environment): Command {
  const command = projectCommand('split', 'hold out frozen dev and test sets');
  return addFlags(command, splitSettings)
    .argument('[corpus...]', 'the corpora to draw on; without any, every parallel training corpus')
    .option('--check', 'only count the training pairs that overlap a dev or test set')
    .action(async (corpora: string[], { check }: { check?: boolean }) => {
      const settings = readFlags(command, splitSettings);
      const project = await openProject(command, environment);
      const { startOverlapCount, startSplit } = await import('#main/features/splits/index');
      if (check) {
        const overlaps = await follow(await startOverlapCount(project, corpora));
        const text = overlaps.map(describeOverlap).join('\n');
        return print(command, overlaps, text || 'The project has no training corpus.');
      }
      const result = await follow(await startSplit(project, { ...settings, corpora }));
      print(command, result, describeSplit(result));
    });
}
