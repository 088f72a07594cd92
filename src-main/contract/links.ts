/** Links between two documents as the review editor, its worker and the database all see them. */
import * as z from 'zod';
import { rowId } from './fields';

export const side = z.enum(['source', 'target']);
export type Side = z.infer<typeof side>;
export type Sides<Value> = Record<Side, Value>;
export const SIDES = side.options;

/** An unread link at least this likely is accepted; one less likely is doubtful. */
export const CONFIDENT = 0.9;
export const MAX_LINK_SENTENCES = 50;

const consecutive = z
  .array(rowId)
  .max(MAX_LINK_SENTENCES, `must have at most ${MAX_LINK_SENTENCES} sentences`)
  .refine((numbers) => numbers.every((n, at) => n === numbers[0] + at), 'must be consecutive');

/** Sentences counted from 0. An unmatched sentence stands alone, with the other side empty. */
export const pairing = z
  .object({ source: consecutive, target: consecutive })
  .refine(
    ({ source, target }) =>
      source.length * target.length > 0 || source.length + target.length === 1,
    'must have sentences on both sides, or a single one',
  );
export type Pairing = Sides<number[]>;

export interface ReviewLink extends Pairing {
  confidence: number;
  confirmed: boolean;
}

/** `links` take the place of `count` links from `start` on. */
export interface LinkSplice {
  start: number;
  count: number;
  links: ReviewLink[];
}

/** Links are in order and hold every sentence once, so their sizes say which sentences. */
export type PackedLink = [sources: number, targets: number, confidence: number, confirmed: number];

export function bySide<Value>(make: (side: Side) => Value): Sides<Value> {
  return { source: make('source'), target: make('target') };
}

export function otherSide(side: Side): Side {
  return side === 'source' ? 'target' : 'source';
}

export function applySplice(all: ReviewLink[], { start, count, links }: LinkSplice): ReviewLink[] {
  return all.slice(0, start).concat(links, all.slice(start + count));
}

export function unpackLinks(packed: PackedLink[]): ReviewLink[] {
  const next = { source: 0, target: 0 };
  const take = (side: Side, length: number): number[] => Array.from({ length }, () => next[side]++);
  return packed.map(([sources, targets, confidence, confirmed]) => ({
    source: take('source', sources),
    target: take('target', targets),
    confidence,
    confirmed: confirmed === 1,
  }));
}

export function isDoubtful({ confirmed, confidence }: ReviewLink): boolean {
  return !confirmed && confidence < CONFIDENT;
}

/** Whether a link becomes a pair of the corpus. */
export function isAccepted(link: ReviewLink): boolean {
  return link.source.length > 0 && link.target.length > 0 && !isDoubtful(link);
}

export interface Tally {
  accepted: number;
  doubtful: number;
  confirmed: number;
}

export function tally(links: ReviewLink[]): Tally {
  return {
    accepted: links.filter(isAccepted).length,
    doubtful: links.filter(isDoubtful).length,
    confirmed: links.filter((link) => link.confirmed).length,
  };
}

export const sentenceEdit = z.object({
  side,
  number: rowId,
  text: z.string().max(100_000, 'must have at most 100,000 characters'),
});
export type SentenceEdit = z.infer<typeof sentenceEdit>;

const pairings = z
  .array(pairing)
  .max(2 * MAX_LINK_SENTENCES)
  .default([]);

/**
 * What a user decided. It names sentences, not rows, so it means the same even if a run has
 * changed the links since the user saw them.
 */
export const correction = z.object({
  /** These displace whatever they cross or overlap. */
  confirm: pairings,
  /** No longer confirmed. */
  release: pairings,
  reject: pairings,
  /** No longer rejected. */
  allow: pairings,
  edits: z.array(sentenceEdit).max(MAX_LINK_SENTENCES).default([]),
});
export type Correction = z.infer<typeof correction>;
