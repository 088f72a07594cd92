import { diffArrays } from 'diff';
import type { Span } from '../segment/index';

/**
 * A whole word with whatever invisible characters touch it, or one other character with its marks.
 * A highlight that began inside a word would break a conjunct, or the joining of Arabic letters.
 */
const UNIT = /[\p{L}\p{M}\p{N}\p{Cf}]+|.(?:[\p{M}\p{EMod}\p{RI}]|\u200D\p{ExtPict})*/gsu;
/** Past this many edits, two texts count as wholly different. */
const MAX_EDITS = 1000;
const LONGEST_SWAP = 3;
const PLAIN_TO_SEE = /^[!-~]*$/;

export interface Swap {
  from: string;
  to: string;
}

export interface Difference {
  /** Whole words and marks of the text before, and of the text after. */
  removed: Span[];
  added: Span[];
  /** The distinct small changes that the eye may miss, such as ك for ک. */
  swaps: Swap[];
}

/** Each stretch where two lists differ, as spans of the texts that they make up. */
function edits(before: string[], after: string[]): { from: Span; to: Span }[] {
  const parts = diffArrays(before, after, { maxEditLength: MAX_EDITS }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  const found: { from: Span; to: Span }[] = [];
  let [left, right] = [0, 0];
  let open: (typeof found)[number] | undefined;
  for (const { value, added, removed } of parts) {
    if (!added && !removed) open = undefined;
    else if (!open) {
      open = { from: { start: left, end: left }, to: { start: right, end: right } };
      found.push(open);
    }
    const { length } = value.join('');
    if (!added) left += length;
    if (!removed) right += length;
    if (open) [open.from.end, open.to.end] = [left, right];
  }
  return found;
}

const cut = (text: string, { start, end }: Span): string => text.slice(start, end);
const isFilled = ({ start, end }: Span): boolean => end > start;

export function findDifference(before: string, after: string): Difference {
  const changes = edits(before.match(UNIT) ?? [], after.match(UNIT) ?? []);
  const swaps = new Map<string, Swap>();
  for (const change of changes) {
    const [old, fresh] = [cut(before, change.from), cut(after, change.to)];
    for (const edit of edits([...old], [...fresh])) {
      const [from, to] = [cut(old, edit.from), cut(fresh, edit.to)];
      const small = Math.max(from.length, to.length) <= LONGEST_SWAP;
      if (small && !PLAIN_TO_SEE.test(from + to)) swaps.set(`${from}\n${to}`, { from, to });
    }
  }
  return {
    removed: changes.map(({ from }) => from).filter(isFilled),
    added: changes.map(({ to }) => to).filter(isFilled),
    swaps: [...swaps.values()],
  };
}
