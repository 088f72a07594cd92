import * as z from 'zod';

/** In the order in which they are asked: the first rule that a pair fails is the one that drops it. */
export const ruleName = z.enum([
  'empty',
  'encoding',
  'markup',
  'copy',
  'script',
  'language',
  'length',
  'duplicate',
  'near-duplicate',
  'slipped',
  'ratio',
  'placeholders',
  'numbers',
  'adequacy',
  'model',
]);
export type RuleName = z.infer<typeof ruleName>;

/** Every score is a whole number from 0 to this, and higher is better. */
export const BEST_SCORE = 100;

export const RULE_LABELS: Record<RuleName, string> = {
  empty: 'Empty',
  encoding: 'Garbled characters',
  markup: 'Markup',
  copy: 'Untranslated',
  script: 'Wrong script',
  language: 'Wrong language',
  length: 'Too long',
  duplicate: 'Duplicate',
  'near-duplicate': 'Near duplicate',
  slipped: 'Slipped lines',
  ratio: 'Lengths differ',
  placeholders: 'Placeholders differ',
  numbers: 'Numbers differ',
  adequacy: 'Not a translation',
  model: 'Doubted by the model',
};

export const cleaningContract = {};
