import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Span } from './checks';
import type { TextPair, Verdict } from './corpus';
import { rowId } from './fields';
import { translationRequest } from './translation';

export const MAX_CAUSES = 100;
export const MAX_EXPLAINED_CHARACTERS = 5000;

const segment = z.string().max(MAX_EXPLAINED_CHARACTERS, 'must have at most 5,000 characters');

const causeLimit = z.int().min(1).max(MAX_CAUSES).default(10).describe('pairs to show');

/** A translation, and the part of it in question. */
export const question = z.object({
  model: z.string(),
  from: translationRequest.shape.from,
  source: segment,
  output: segment,
  start: rowId,
  end: rowId,
  limit: causeLimit,
});
export type Question = z.infer<typeof question>;

export const whyOptions = translationRequest.extend({
  source: segment.optional().describe('one sentence to translate, instead of a file'),
  output: segment.optional().describe("a translation of it to ask about; the model's by default"),
  limit: causeLimit,
  reject: z.boolean().optional().describe('reject the pairs shown that translate it this way'),
  retrain: z.boolean().optional().describe("then train a new model with this one's settings"),
});
export type WhyOptions = z.infer<typeof whyOptions>;

export interface Choice {
  text: string;
  probability: number;
}

/** A word of the output, with how likely the model found it and what else it might have said. */
export interface ExplainedWord extends Span, Choice {
  alternatives: Choice[];
}

export const CAUSE_REASONS = {
  both: 'Translates it this way',
  output: 'Uses the same word',
  source: 'Has the source word',
};

/** A training pair, turned to the model's direction. */
export interface Cause extends TextPair {
  corpusId: number;
  corpus: string;
  /** In the corpus, from 0. */
  position: number;
  origin: string;
  line: number;
  verdict: Verdict | null;
  reason: keyof typeof CAUSE_REASONS;
  marks: Record<keyof TextPair, Span[]>;
}

export interface Explanation {
  words: ExplainedWord[];
  /** The source words that they came from. */
  sources: Span[];
  /** The likeliest first. */
  causes: Cause[];
}

/** A sentence whose translation has the words in question. */
export interface ExplainedLine extends Explanation {
  /** From 1. */
  line: number;
  source: string;
  output: string;
}

export const causesContract = {
  explain: oc.input(question).output(type<Explanation>()),
  /** Sets the verdict on pairs, as one step of each corpus's history. */
  judge: oc.input(
    z.object({
      action: z.enum(['reject', 'keep', 'reset']),
      pairs: z.array(z.object({ corpusId: rowId, position: rowId })).max(MAX_CAUSES),
    }),
  ),
  /** Queues a new model with this one's settings, on its corpora as they are when it starts. */
  retrain: oc
    .input(z.object({ model: z.string() }))
    .output(type<{ jobId: number; name: string }>()),
};
