import type { Generated } from 'kysely';
import type { ReviewKind } from '#main/contract/ratings';

export interface RatingsTables {
  reviews: {
    id: Generated<number>;
    /** Random. It ties a reviewer's file to the review, in any copy of the project. */
    key: string;
    name: string;
    kind: ReviewKind;
    testSetId: number | null;
    corpus: string;
    sourceLanguage: string;
    targetLanguage: string;
    /** JSON: the systems' names. */
    systems: string;
    items: number;
    finishedAt: number | null;
    createdAt: number;
  };
  reviewItems: {
    reviewId: number;
    id: number;
    /** The sentence's place in its corpus, from 1. */
    sentence: number;
    /** JSON: the item as reviewers get it. */
    shown: string;
    /** JSON: for each output, the systems that gave it, as indices into the review's. */
    systems: string;
  };
  ratings: {
    reviewId: number;
    reviewer: string;
    item: number;
    /** JSON: an Answer. */
    answer: string;
    /** The browser that a file came from, or "studio". */
    origin: string;
    ratedAt: number;
  };
}
