/**
 * What each feature of a link adds to its log score. `npm run bench -- aligner-fit` derives these
 * from development data, and docs/aligner.md says how.
 */
export const WEIGHTS = {
  match: 0.32,
  shape: 0.7,
  extraSentence: -0.48,
  manyToMany: -0.38,
  lengthFit: 0.77,
  lengthRarity: 0.49,
  words: 0.31,
  /** Added to `words`, since a translation repeats much of what the words say. */
  wordsBesideTranslation: -0.24,
  translation: 0.18,
  meaning: 1.96,
  joinAfterColon: 1.2,
  joinAfterSemicolon: 1.23,
  joinAfterOpen: -0.43,
  joinBeforeLowerCase: -0.29,
  joinInBrackets: 2.43,
  joinAfterInitials: 1.55,
  joinShort: -0.34,
  joinDebris: -0.84,
  endingsDiffer: -0.38,
  rareEndingsAgree: 0.27,
  oneAsks: -0.82,
  casesDiffer: -0.35,
  lone: -0.35,
  runStart: -7,
  runSentence: -0.29,
  unmatchedSize: -0.39,
  unmatchedDebris: 1.4,
};

export type Feature = keyof typeof WEIGHTS;
