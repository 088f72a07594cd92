const ADDRESS = /(?:\b(?:https?|ftp):\/\/|\bwww\.)[^\s<>"।॥]*[^\s<>"'.,;:!?)\]।॥؟”’»]/giu;
/** People without a danda key type a bar. Tibetan's shad is missing from Unicode's terminators. */
const OTHER_TERMINATORS = /(?<=[\u0900-\u09ff] ?)\|(?=\s|$)|[།។]/gu;
/** Unicode never breaks before a lower-case word, even behind a clause label or a number. */
const HIDDEN_START =
  /(?<=\. {1,3})\((?=(?:[a-z]|[ivx]{2,4}|\d{1,2})\) )|(?<=(?:\p{Ll}{5}|\d{4})\. {1,3})\d/gu;

/** Unicode would leave a bracket that opens right after a danda with the sentence before. */
const OPENING = /(?<=।)[([](?=\p{L})/gu;
const CITATIONS = /(?<=[.!?।])(?:\[\p{Nd}{1,3}\])+/gu;

/** The same length as `text`, with what would mislead the segmenter replaced. */
function mask(text: string): string {
  return text
    .replace(ADDRESS, (address) => 'X'.repeat(address.length))
    .replace(OTHER_TERMINATORS, '।')
    .replace(OPENING, 'X')
    .replace(CITATIONS, (marks) => ')'.repeat(marks.length))
    .replace(HIDDEN_START, 'X');
}

// V8 copies the whole input for every segment it yields, so long text goes in by windows.
const WINDOW = 1024;
const CONTEXT = 128;

// Unicode's sentence rules are the same for every locale but Greek; building a segmenter is slow.
const segmenter = new Intl.Segmenter('en', { granularity: 'sentence' });

/** Offsets at which Unicode's rules (UAX 29) start a sentence, then the length of the text. */
export function* candidateBreaks(text: string): Generator<number> {
  const masked = mask(text);
  let from = 0;
  let last = 0;
  for (;;) {
    const isFinal = from + WINDOW >= masked.length;
    for (const { index } of segmenter.segment(masked.slice(from, from + WINDOW))) {
      if (!isFinal && index > WINDOW - CONTEXT) break;
      if (index > 0 && from + index > last) yield (last = from + index);
    }
    if (isFinal) break;
    from = Math.max(last, from + WINDOW - 2 * CONTEXT);
  }
  yield text.length;
}
