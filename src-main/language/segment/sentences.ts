import { abbreviationKind, primaryLanguage } from './abbreviations';
import { candidateBreaks } from './candidates';
import { CLAUSE_LABEL } from './clauses';

/** UTF-16 offsets; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}

/** Characters either side of a break that the rules look at. */
const REACH = 40;

const LINE_BREAK = /[\n\r\u0085\u2028\u2029]/;
const SPACE = /[\s\u0085]/;
const ONLY_LABEL = new RegExp(String.raw`^(?:[-•*§] ?)?${CLAUSE_LABEL}$`, 'u');
const LABEL_IN_LIST = /[ः:;؛]\s+\p{Nd}{1,2}\.$/u;
const LAST_WORD = /[\p{L}\p{M}\p{Nd}\p{Join_Control}.'’]*\.$/u;
/** What belongs to the sentence before: a closing quote set off by a space, a verse number. */
const TAIL = /^(?:[»”’)\]](?=\s|$)|\p{Nd}{1,3} ?॥|(?:\[\p{Nd}{1,3}\])+(?=\s|$))/u;
const QUOTATIVE = /^(?:भन्दै|भनेर|भनी|भन्ने|भनि|कहकर|कहते|বলে)(?![\p{L}\p{M}])/u;
const ORDINAL_STOP = new Set('cs da de et fi hr hu is lv nb nn no pl sk sl sr tr'.split(' '));
/** English words that show a new sentence after an abbreviation that may end one. */
const OPENERS =
  `The This That These Those There It Its He She We They You His Her Their Our In On At
  For But And If When While After As An However Then What Some Many Most All A I`.split(/\s+/);
const OPENER = new RegExp(`^["“‘(]?(?:${OPENERS.join('|')})[ ,]`);

/** Whether a sentence ending in `before` goes on into `after`. Both are trimmed and short. */
function continues(before: string, after: string, spaced: boolean, language: string): boolean {
  if (/^[,;،؛]/.test(after)) return true;
  if (ONLY_LABEL.test(before) || LABEL_IN_LIST.test(before)) return true;
  if (!before.endsWith('.')) {
    if (/["'”’»]$/.test(before) && QUOTATIVE.test(after)) return true;
    return /[!?]["'”’»)\]]*$/.test(before) && /^\p{Ll}/u.test(after) && !/^\p{Ll}\)/u.test(after);
  }
  if (!spaced) return true;
  const word = (LAST_WORD.exec(before)?.[0] ?? '').slice(0, -1).replace(/^[.'’]+/, '');
  if (/^\d{1,2}$/.test(word)) return ORDINAL_STOP.has(primaryLanguage(language));
  switch (abbreviationKind(word, language)) {
    case 'leading':
      return true;
    case 'beforeNumber':
      return /^(?:\p{Nd}|[IVX]+\b(?!['’]| \p{Ll}))/u.test(after);
    case 'trailing':
      return !OPENER.test(after);
    case undefined:
      return false;
  }
}

/**
 * The sentences of `text`, in order and trimmed: only white space lies between them. A line break
 * always ends a sentence, so rejoin wrapped lines first.
 */
export function splitSentences(text: string, language: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const next of candidateBreaks(text)) {
    let start = from;
    let end = next;
    from = next;
    while (start < end && SPACE.test(text.charAt(start))) start++;
    while (start < end && SPACE.test(text.charAt(end - 1))) end--;
    if (start === end) continue;

    const open = spans.at(-1);
    if (!open || LINE_BREAK.test(text.slice(open.end, start))) {
      spans.push({ start, end });
      continue;
    }
    const tail = TAIL.exec(text.slice(start, Math.min(end, start + REACH)));
    if (tail) {
      open.end = start += tail[0].length;
      while (start < end && SPACE.test(text.charAt(start))) start++;
      if (start === end) continue;
    }
    const before = text.slice(Math.max(open.start, open.end - REACH), open.end);
    const after = text.slice(start, start + REACH);
    const isPunctuation = end - start < REACH && !/[\p{L}\p{N}]/u.test(text.slice(start, end));
    if (isPunctuation || continues(before, after, start > open.end, language)) open.end = end;
    else spans.push({ start, end });
  }
  return spans;
}

export function sentencesOf(text: string, language: string): string[] {
  return splitSentences(text, language).map(({ start, end }) => text.slice(start, end));
}

/** Whether `text` ends in a sentence terminator of any script, perhaps inside quotes or brackets. */
export function endsSentence(text: string): boolean {
  return /[\p{Sentence_Terminal}…།|]\s?["'”’“»)\]]*\s*$/u.test(text.slice(-8));
}
