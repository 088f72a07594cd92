import { MASK } from './protected';
import { tidySpaces } from './unicode';

/** Three letters in a row: "(s)", "(क)" and "(2015)" are no glosses. */
const WORD = /\p{L}[\p{L}\p{M}]{2}/u;
const ROMAN_NUMERAL = /^\([ivx]+\)$/i;
const HAS_WORDS = /[\p{L}\p{N}]/u;
const CLOSING = /^[.,:;!?।॥،؛؟]/;

/** The outermost matched parentheses, as [start, end) in order. */
function parentheses(text: string): [number, number][] {
  const open: number[] = [];
  const spans: [number, number][] = [];
  for (const { 0: bracket, index } of text.matchAll(/[()]/g)) {
    if (bracket === '(') {
      open.push(index);
      continue;
    }
    const start = open.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, index + 1]);
  }
  return spans;
}

/** Drops a translator's remarks in parentheses, unless they hold a placeholder or are all there is. */
export function removeGlosses(text: string): string {
  if (!text.includes('(')) return text;
  const kept: string[] = [];
  let from = 0;
  for (const [start, end] of parentheses(text)) {
    const remark = text.slice(start, end);
    if (!WORD.test(remark) || ROMAN_NUMERAL.test(remark) || remark.includes(MASK)) continue;
    const before = text.slice(from, start);
    kept.push(CLOSING.test(text.charAt(end)) ? before.trimEnd() : `${before} `);
    from = end;
  }
  if (from === 0) return text;
  const rest = tidySpaces(kept.join('') + text.slice(from));
  return HAS_WORDS.test(rest) ? rest : text;
}
