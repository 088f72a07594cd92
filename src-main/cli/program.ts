import { Command } from 'commander';
import { version } from '../../package.json';
import type { Environment } from './environment';

/** By name. A command's file loads only when needed, and imports features only when it runs. */
const COMMANDS: Record<string, () => Promise<(environment: Environment) => Command>> = {
  new: async () => (await import('./commands/new')).newCommand,
  import: async () => (await import('./commands/import')).importCommand,
  export: async () => (await import('./commands/export')).exportCommand,
  opus: async () => (await import('./commands/opus')).opusCommand,
  corpus: async () => (await import('./commands/corpus')).corpusCommand,
  search: async () => (await import('./commands/search')).searchCommand,
  normalise: async () => (await import('./commands/normalise')).normaliseCommand,
  clean: async () => (await import('./commands/clean')).cleanCommand,
  undo: async () => (await import('./commands/undo')).undoCommand,
  split: async () => (await import('./commands/split')).splitCommand,
  align: async () => (await import('./commands/align')).alignCommand,
  train: async () => (await import('./commands/train')).trainCommand,
  experiment: async () => (await import('./commands/experiment')).experimentCommand,
  translate: async () => (await import('./commands/translate')).translateCommand,
  evaluate: async () => (await import('./commands/evaluate')).evaluateCommand,
  compare: async () => (await import('./commands/compare')).compareCommand,
  score: async () => (await import('./commands/score')).scoreCommand,
  check: async () => (await import('./commands/check')).checkCommand,
  why: async () => (await import('./commands/why')).whyCommand,
  review: async () => (await import('./commands/review')).reviewCommand,
  demo: async () => (await import('./commands/demo')).demoCommand,
  studio: async () => (await import('./commands/studio')).studioCommand,
};

/** Has only the command that is `wanted`, or else all of them, to list or to suggest one. */
export async function createProgram(environment: Environment, wanted = ''): Promise<Command> {
  const program = new Command('yanta')
    .description('Build machine translation for a low-resource language on this computer.')
    .version(version);
  const loads = Object.hasOwn(COMMANDS, wanted) ? [COMMANDS[wanted]] : Object.values(COMMANDS);
  for (const create of await Promise.all(loads.map((load) => load()))) {
    program.addCommand(create(environment));
  }
  return program;
}
