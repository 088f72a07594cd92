import { projectStatements } from './project';
import { corpusStatements } from './corpus';
import { alignmentStatements } from './alignment';
import { cleaningStatements } from './cleaning';
import { evaluationStatements } from './evaluation';
import { ratingsStatements } from './ratings';
import { experimentStatements } from './experiments';
import { trainingStatements } from './training';

export const version1 = [
  ...projectStatements,
  ...corpusStatements,
  ...alignmentStatements,
  ...cleaningStatements,
  ...evaluationStatements,
  ...ratingsStatements,
  ...trainingStatements,
  ...experimentStatements,
];
