import { diffChars } from 'diff';
import type { Tokenizer } from '#main/language/subword/index';
import type { Span } from './pieces';

/** For each offset in `changed`, and its end, the offset that it had in `original`. */
function originalOffsets(original: string, changed: string): number[] {
  const offsets: number[] = [];
  let at = 0;
  for (const { value, added, removed } of diffChars(original, changed)) {
    if (!removed)
      for (let unit = 0; unit < value.length; unit++) offsets.push(added ? at : at + unit);
    if (!added) at += value.length;
  }
  // What replaced the first characters starts where they did.
  return [0, ...offsets.slice(1), original.length];
}

/**
 * Where each token stands in the text that it came from, before that was normalised. A mark, or a
 * byte that does not yet complete its character, has an empty span.
 */
export function tokenSpans(tokenizer: Tokenizer, ids: number[], original: string): Span[] {
  const offsets = originalOffsets(original, tokenizer.decode(ids));
  let start = 0;
  return ids.map((_, place) => {
    const end = offsets[tokenizer.decode(ids.slice(0, place + 1)).length];
    const span = { start: end - original.slice(start, end).trimStart().length, end };
    start = end;
    return span;
  });
}
