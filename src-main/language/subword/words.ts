/**
 * A run of letters, one digit, or a run of anything else, each with the space before it. Marks and
 * joiners count as letters. Merges stay inside these, whose length is capped to keep them cheap.
 */
const WORD = / ?(?:[\p{L}\p{M}\u200c\u200d]{1,64}|\p{N}|[^ \p{L}\p{M}\p{N}\u200c\u200d]{1,16})| /gu;

/** The pieces join to the text with one space before it, so a first word looks like any other. */
export function splitWords(text: string): string[] {
  return text ? (` ${text}`.match(WORD) ?? []) : [];
}
