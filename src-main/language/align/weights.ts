/**
 * What each feature of a link adds to its log score. `npm run bench -- aligner-fit` derives these
 * from development data, and docs/aligner.md says how.
 */
export const WEIGHTS = {
  match: 0,
  shape: 1,
  extraSentence: 0,
  manyToMany: 0,
  lengthFit: 1,
  lengthRarity: 1,
  words: 0.5,
  wordsBesideTranslation: 0.3,
  translation: 0.3,
  joinAfterColon: 1,
  joinAfterSemicolon: 1,
  joinAfterOpen: 0.5,
  joinBeforeLowerCase: 0.5,
  joinDebris: 0,
  endingsDiffer: -0.5,
  rareEndingsAgree: 0.5,
  casesDiffer: 0,
  lone: 0,
  runStart: -7,
  runSentence: -0.3,
  unmatchedSize: 0,
  unmatchedDebris: 1,
  unmatchedOpen: 0.5,
};

export type Feature = keyof typeof WEIGHTS;
