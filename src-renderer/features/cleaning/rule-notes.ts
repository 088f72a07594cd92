import { POINTS_PER_DEVIATION, WORDS_PER_POINT, type RuleName } from '#main/contract/cleaning';

interface RuleNote {
  /** Follows "12 pairs". It reads well after "1 pair" too. */
  finding: string;
  /** What the score means. */
  meaning: string;
  /** What a threshold drops, where that can be said in plainer terms than the score. */
  limit?: (threshold: number) => string;
}

export const RULE_NOTES: Record<RuleName, RuleNote> = {
  empty: {
    finding: 'with no words on one side',
    meaning: 'A side with no letters or digits scores 0.',
  },
  encoding: {
    finding: 'with garbled characters',
    meaning: 'Text that was once read in the wrong encoding, such as Ã© for é, scores below 50.',
  },
  markup: {
    finding: 'with more markup than text',
    meaning: 'The share of the text that lies outside tags, links and placeholders.',
    limit: (threshold) => `more than ${100 - threshold}% markup`,
  },
  copy: {
    finding: 'left untranslated',
    meaning: 'The share of words that differ between the two sides. A plain copy scores 0.',
    limit: (threshold) => `more than ${100 - threshold}% of the words the same`,
  },
  script: {
    finding: 'in the wrong script',
    meaning: 'The share of words in the language’s own script. Names on both sides do not count.',
    limit: (threshold) => `less than ${threshold}% in the right script`,
  },
  language: {
    finding: 'in another language',
    meaning: 'How much the words look like the rest of the corpus. At 50 they lean neither way.',
  },
  length: {
    finding: 'too long to learn from',
    meaning: `The longer side loses a point for every ${WORDS_PER_POINT} words.`,
    limit: (threshold) => `more than ${(100 - threshold) * WORDS_PER_POINT} words`,
  },
  duplicate: {
    finding: 'repeated exactly',
    meaning: 'An exact repeat scores 0. The first of its kind scores 100.',
  },
  'near-duplicate': {
    finding: 'repeated in all but case, spacing or punctuation',
    meaning:
      'A repeat scores 10 if only case, spacing or punctuation differ, 40 if numbers do too, and 70 if one side is the same.',
  },
  slipped: {
    finding: 'in runs that have slipped by one line',
    meaning: 'In a slipped run, each translation stands one line above or below its source.',
  },
  ratio: {
    finding: 'with one side far longer than the other',
    meaning: 'How close the two lengths are to what is usual in this corpus.',
    limit: (threshold) =>
      `more than ${(100 - threshold) / POINTS_PER_DEVIATION} times the usual difference`,
  },
  placeholders: {
    finding: 'with different tags or placeholders on the two sides',
    meaning: 'The share of tags and placeholders, such as <b> or %s, that both sides have.',
  },
  numbers: {
    finding: 'with different numbers on the two sides',
    meaning: 'How well the numbers agree, in any script. One that is only missing costs little.',
  },
  adequacy: {
    finding: 'where the two sides seem not to say the same',
    meaning:
      'How likely the two sides are to say the same, learned from this project. At 50 the odds are even.',
  },
  model: {
    finding: 'that the project’s model doubts',
    meaning:
      'How much one side helps the model to predict the other. It reads only the doubtful pairs; the rest score 100.',
  },
};
