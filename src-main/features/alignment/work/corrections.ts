/** What a user's decisions do to a list of links. Links that do not change stay the same objects. */
import { applySplice, bySide, SIDES } from '#main/contract/links';
import type { Correction, LinkSplice, Pairing, ReviewLink } from '#main/contract/links';
import { isMatched, linkKey } from '#main/language/align/index';
import type { Constraints, Link } from '#main/language/align/index';
import type { Sheaf } from './sheaf';

/** The next best guess for a rejected link looks sure only because its rival is gone. */
const AFTER_REJECTION = 0.5;

export interface Review {
  links: ReviewLink[];
  rejected: Pairing[];
}

export function constraintsOf({ links, rejected }: Review): Required<Constraints> {
  return { anchors: links.filter((link) => link.confirmed), rejected };
}

/** Marks the aligner's links with what the user has said of their sentences. */
export function adopt(links: Link[], { anchors = [], rejected = [] }: Constraints): ReviewLink[] {
  const confirmedKeys = new Set(anchors.map(linkKey));
  const disputed = bySide((side) => new Set(rejected.flatMap((link) => link[side])));
  return links.map((link) => {
    const confirmed = confirmedKeys.has(linkKey(link));
    const isDisputed = SIDES.some((side) => link[side].some((at) => disputed[side].has(at)));
    const confidence = Math.min(link.confidence, isDisputed ? AFTER_REJECTION : 1);
    return { ...link, confirmed, confidence: confirmed ? 1 : Math.round(confidence * 1000) / 1000 };
  });
}

function without(pairings: Pairing[], others: Pairing[]): Pairing[] {
  const keys = new Set(others.map(linkKey));
  return pairings
    .filter((pairing) => !keys.has(linkKey(pairing)))
    .map(({ source, target }) => ({ source, target }));
}

/** The correction that turns one review's decisions into another's. */
export function difference(from: Review, to: Review): Correction {
  const [before, after] = [from, to].map(constraintsOf);
  return {
    confirm: without(after.anchors, before.anchors),
    release: without(before.anchors, after.anchors),
    reject: without(after.rejected, before.rejected),
    allow: without(before.rejected, after.rejected),
    edits: [],
  };
}

export function rejectedAfter(
  rejected: Pairing[],
  { confirm, reject, allow }: Correction,
): Pairing[] {
  return [...without(rejected, [...allow, ...confirm, ...reject]), ...reject];
}

/** The smallest splice that turns one list into the other. */
export function spliceBetween(before: ReviewLink[], after: ReviewLink[]): LinkSplice {
  const most = Math.min(before.length, after.length);
  let [start, tail] = [0, 0];
  while (start < most && before[start] === after[start]) start++;
  while (start + tail < most && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return {
    start,
    count: before.length - start - tail,
    links: after.slice(start, after.length - tail),
  };
}

/** Puts an anchor in. The links that it crosses or overlaps fall apart into unmatched sentences. */
function impose(links: ReviewLink[], anchor: Pairing): LinkSplice {
  const holders = SIDES.filter((side) => anchor[side].length > 0).flatMap((side) =>
    [anchor[side][0], anchor[side][anchor[side].length - 1]].map((at) =>
      links.findIndex((link) => link[side].includes(at)),
    ),
  );
  const start = Math.min(...holders);
  const displaced = links.slice(start, Math.max(...holders) + 1);
  const [before, after]: ReviewLink[][] = [[], []];
  for (const link of displaced) {
    for (const side of SIDES) {
      for (const at of link[side].filter((at) => !anchor[side].includes(at))) {
        const loose = { source: [], target: [], [side]: [at], confidence: 0, confirmed: false };
        (at < anchor[side][0] ? before : after).push(isMatched(link) ? loose : link);
      }
    }
  }
  const confirmed = { ...anchor, confidence: 1, confirmed: true };
  return { start, count: displaced.length, links: [...before, confirmed, ...after] };
}

/** Applies a correction, and realigns around it. The sheaf must already have the edited text. */
export function applyCorrection(sheaf: Sheaf, review: Review, correction: Correction): Review {
  const { confirm, release, reject, allow, edits } = correction;
  const rejected = rejectedAfter(review.rejected, correction);
  const loosened = new Set([...release, ...reject].map(linkKey));
  let links = review.links.map((link) =>
    link.confirmed && loosened.has(linkKey(link)) ? { ...link, confirmed: false } : link,
  );
  const touched: Pairing[] = [...release, ...reject, ...allow];
  for (const { side, number } of edits) touched.push({ source: [], target: [], [side]: [number] });
  for (const anchor of confirm) {
    const splice = impose(links, anchor);
    links = applySplice(links, splice);
    touched.push(bySide((side) => splice.links.flatMap((link) => link[side])));
  }
  const constraints = constraintsOf({ links, rejected });
  for (const changed of touched) {
    const splice = sheaf.realign(links, changed, constraints);
    links = applySplice(links, { ...splice, links: adopt(splice.links, constraints) });
  }
  return { links, rejected };
}
