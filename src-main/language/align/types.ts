export type Side = 'source' | 'target';

export interface Sentence {
  text: string;
  /** Any number that changes where a new paragraph begins. */
  paragraph?: number;
  /** A subtitle's showing, in milliseconds. */
  time?: { start: number; end: number };
  /** A machine translation into the other document's language. */
  translation?: string;
  /** From a multilingual sentence encoder. It is used if both documents have such vectors. */
  vector?: Int8Array;
}

/** Consecutive sentences of each side, counted from 0. One side is empty if they are unmatched. */
export interface Pairing {
  source: number[];
  target: number[];
}

export interface Link extends Pairing {
  /** The probability that exactly this link is right. */
  confidence: number;
}

export interface Constraints {
  /** Confirmed links. They come back as they are, with confidence 1. */
  anchors?: Pairing[];
  /** Links that must not come back. */
  rejected?: Pairing[];
}

/** A sentence pair of a corpus, or a dictionary entry. */
export interface KnownPair {
  source: string;
  target: string;
}

export interface Documents {
  source: (string | Sentence)[];
  target: (string | Sentence)[];
  knownPairs?: KnownPair[];
}

/** Called with the share of the work that is done. Throwing from it stops the work. */
export type Progress = (share: number) => void;

export type Verdict = 'aligned' | 'empty' | 'unrelated' | 'same-language';

export interface Alignment {
  /** Unless this is `aligned`, every link but the anchors has confidence 0. */
  verdict: Verdict;
  /** In order, and holding every sentence once. An unmatched sentence has a link of its own. */
  links: Link[];
}

/** A change to a list of links: `links` take the place of `count` links from `start` on. */
export interface Splice {
  start: number;
  count: number;
  links: Link[];
}

/** A place between sentences: how many of each side lie before it. */
export interface Point {
  source: number;
  target: number;
}
