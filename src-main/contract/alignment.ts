import { oc, type } from '@orpc/contract';
import * as z from 'zod';
import type { Corpus } from './corpus';
import { countOf } from './counts';
import { itemName, rowId } from './fields';
import { correction, side } from './links';
import type { LinkSplice, PackedLink, Pairing, SentenceEdit, Sides, Tally } from './links';
import { direction } from './models';
import { trainingOptions } from './training';
import { trainingPlan } from './training-plan';

export const SENTENCES_IN_A_PAGE = 1000;
export const SAMPLE_SIZE = 100;

export const readingOptions = z.object({
  lines: z.boolean().default(false).describe('take each line as one sentence'),
  translation: z.string().optional().describe('a line-by-line machine translation of the source'),
  encoder: z
    .string()
    .optional()
    .describe('the folder of a multilingual sentence encoder, which helps with short documents'),
  anyway: z
    .boolean()
    .default(false)
    .describe('link documents that seem unrelated or in one language, with no confidence'),
});

export const loopOptions = z.object({
  rounds: z
    .int()
    .min(0)
    .max(20)
    .default(0)
    .describe('train on the accepted pairs and align again, at most this many times'),
  minutes: z.number().min(0.05).max(1440).default(3).describe('the training time of each round'),
  epochs: trainingOptions.shape.epochs,
  seed: trainingOptions.shape.seed,
  threads: trainingOptions.shape.threads,
  ...trainingPlan.partial().shape,
});
export type LoopOptions = z.infer<typeof loopOptions>;

/** Files or folders. `name` is an upload's place in the folder that it came from. */
const givenFiles = z.array(z.object({ path: z.string(), name: z.string().optional() })).min(1);
const givenDocuments = z.object({ source: givenFiles, target: givenFiles });
export type GivenDocuments = z.infer<typeof givenDocuments>;

export const alignmentRequest = z.object({
  name: itemName,
  /** Without them, the alignment of that name is run again. */
  documents: givenDocuments.optional(),
  from: direction.shape.from.optional(),
  to: direction.shape.to.optional(),
  ...readingOptions.shape,
  model: z.string().optional().describe("use this model's translation as evidence"),
  ...loopOptions.shape,
});
export type AlignmentRequest = z.infer<typeof alignmentRequest>;

export interface Round {
  /** What it had to go on, in a few words. */
  evidence: string;
  /** The yield: accepted pairs. */
  accepted: number;
  /** A round of the loop that does not raise the yield is thrown away. */
  kept: boolean;
}

export interface DocumentPairSummary extends Tally {
  id: number;
  names: Sides<string>;
  sentences: Sides<number>;
  /** That these two documents belong together; null if the user said so. */
  confidence: number | null;
}

export interface LeftOver {
  name: string;
  language: string;
  cause: string;
}

export interface Alignment extends Tally {
  id: number;
  name: string;
  pairs: DocumentPairSummary[];
  leftOver: LeftOver[];
  notes: string[];
  rounds: Round[];
  /** Those made from it, oldest first. */
  corpora: Pick<Corpus, 'id' | 'name'>[];
  createdAt: number;
}

export interface Sample {
  /** In random order, so that any number of verdicts from the top is a fair sample. */
  items: { id: number; text: Sides<string>; right: boolean | null }[];
  /** Whether a run has changed the links since it was drawn. */
  stale: boolean;
}

export interface CorpusUpdate {
  /** The corpus that was written, unless there was nothing to put in it. */
  corpus: Corpus | null;
  /** Earlier corpora that the user has worked on, which stay. */
  kept: string[];
  /** Pairs in those that are no longer accepted, and were rejected there. */
  withdrawn: number;
}

export interface SentencePage {
  texts: string[];
  /** The text as it was read, of those that were edited, by their numbers. */
  originals: Record<number, string>;
}

export interface Outcome {
  /** The revision that the splice applies to. It makes the next one. */
  base: number;
  label: string;
  splice: LinkSplice;
  edits: (SentenceEdit & { original: string })[];
  /** Confirmed links that had to give way. */
  displaced: number;
  /** Where it happened. */
  place: Pairing;
}

/** How a screen knows the job that works on its alignment. */
export function alignJobTitle(name: string): string {
  return `Align ${name}`;
}

export function describeUpdate({ corpus, kept, withdrawn }: CorpusUpdate): string {
  const size = corpus && countOf(corpus.size, kept.length > 0 ? 'further pair' : 'pair');
  return [
    kept.length > 0 && `Your work on ${kept.map((name) => `"${name}"`).join(', ')} stays.`,
    withdrawn > 0 && `Rejected ${countOf(withdrawn, 'pair')} there that lost their link.`,
    corpus ? `The corpus "${corpus.name}" holds ${size}.` : 'There are no pairs to add.',
  ]
    .filter(Boolean)
    .join(' ');
}

const one = z.object({ id: rowId });
const onePair = z.object({ pair: rowId });
const started = type<{ jobId: number }>();

export const alignmentContract = {
  /** Newest first. */
  list: oc.output(type<Alignment[]>()),
  /** The job's result is the `Alignment`. */
  start: oc.input(alignmentRequest).output(started),
  /** The job's result is a `CorpusUpdate`. */
  makeCorpus: oc.input(one).output(started),
  remove: oc.input(one),
  /** Deletes the links of two documents, and lists both as left over. */
  unpair: oc.input(onePair),

  links: oc.input(onePair).output(type<{ revision: number; links: PackedLink[] }>()),
  sentences: oc.input(onePair.extend({ side, page: rowId })).output(type<SentencePage>()),
  /** Gets the worker ready, so that the first correction is as quick as the rest. */
  warm: oc.input(onePair),
  correct: oc
    .input(onePair.extend({ label: z.string().max(80), correction }))
    .output(type<Outcome>()),
  /** Null if there is nothing to undo. */
  undo: oc.input(onePair.extend({ redo: z.boolean() })).output(type<Outcome | null>()),

  sample: oc.input(one).output(type<Sample>()),
  drawSample: oc.input(one),
  /** Also confirms or rejects the link. */
  judge: oc.input(z.object({ item: rowId, right: z.boolean() })),
};
