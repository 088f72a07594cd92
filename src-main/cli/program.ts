import { Command } from 'commander';
import { version } from '../../package.json';
import { alignCommand } from './commands/align';
import { checkCommand } from './commands/check';
import { cleanCommand } from './commands/clean';
import { compareCommand } from './commands/compare';
import { corpusCommand } from './commands/corpus';
import { demoCommand } from './commands/demo';
import { evaluateCommand } from './commands/evaluate';
import { exportCommand } from './commands/export';
import { importCommand } from './commands/import';
import { newCommand } from './commands/new';
import { normaliseCommand } from './commands/normalise';
import { opusCommand } from './commands/opus';
import { reviewCommand } from './commands/review';
import { scoreCommand } from './commands/score';
import { searchCommand } from './commands/search';
import { splitCommand } from './commands/split';
import { studioCommand } from './commands/studio';
import { trainCommand } from './commands/train';
import { translateCommand } from './commands/translate';
import { undoCommand } from './commands/undo';
import type { Environment } from './environment';

/** Commands import features only when they run, so that none pays for loading the others. */
const COMMANDS: ((environment: Environment) => Command)[] = [
  newCommand,
  importCommand,
  exportCommand,
  opusCommand,
  corpusCommand,
  searchCommand,
  normaliseCommand,
  cleanCommand,
  undoCommand,
  splitCommand,
  alignCommand,
  trainCommand,
  translateCommand,
  evaluateCommand,
  compareCommand,
  scoreCommand,
  checkCommand,
  reviewCommand,
  demoCommand,
  studioCommand,
];

export function createProgram(environment: Environment): Command {
  const program = new Command('yanta')
    .description('Build machine translation for a low-resource language on this computer.')
    .version(version);
  for (const create of COMMANDS) program.addCommand(create(environment));
  return program;
}
