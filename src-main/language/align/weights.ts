/**
 * What each feature of a link adds to its log score. `npm run bench -- aligner-fit` derives these
 * from development data, and docs/aligner.md says how.
 */
export const WEIGHTS = {
  match: 0.15,
  shape: 0.74,
  extraSentence: -0.5,
  manyToMany: -0.4,
  lengthFit: 0.75,
  lengthRarity: 0.38,
  words: 0.28,
  /** Added to `words`, since a translation repeats much of what the words say. */
  wordsBesideTranslation: -0.1,
  translation: 0.16,
  meaning: 2,
  joinAfterColon: 1.19,
  joinAfterSemicolon: 0.98,
  joinAfterOpen: -0.39,
  joinBeforeLowerCase: -0.13,
  joinInBrackets: 2.36,
  joinAfterInitials: 1.53,
  joinShort: -0.39,
  joinDebris: -0.69,
  endingsDiffer: -0.4,
  rareEndingsAgree: 0.31,
  oneAsks: -0.87,
  casesDiffer: -0.35,
  lone: -0.43,
  runStart: -7.01,
  runSentence: -0.31,
  unmatchedSize: -0.49,
  unmatchedDebris: 1.36,
};

export type Feature = keyof typeof WEIGHTS;
