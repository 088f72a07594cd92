import type { Finding } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import type { Evidence } from '../lexicon/index';
import type { Habits, Sentence } from '../links/index';

/** A translation, taken apart once for all the checks. */
export interface Checked extends Record<keyof TextPair, Sentence> {
  habits?: Habits;
  /** How well the other side accounts for each word, if there is a lexicon to say. */
  evidence?: Evidence;
}

export type Check = (checked: Checked) => Finding[];

const LONGEST_QUOTE = 60;

/** In quotation marks, and isolated, so that right-to-left words do not reorder the message. */
export function quote(text: string): string {
  const cut = text.lastIndexOf(' ', LONGEST_QUOTE);
  const shown =
    text.length <= LONGEST_QUOTE ? text : `${text.slice(0, cut > 0 ? cut : LONGEST_QUOTE)}…`;
  return `“\u2068${shown.toWellFormed()}\u2069”`;
}
