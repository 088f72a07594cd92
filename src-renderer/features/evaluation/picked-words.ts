import type { Evaluation } from '#main/contract/evaluation';
import { findWords } from '#main/language/comparison/index';

/** Whole words of one output, by UTF-16 offsets. */
export interface PickedWords {
  evaluation: Evaluation;
  source: string;
  output: string;
  start: number;
  end: number;
}

/** The whole words that the selection or the caret touches, in an element that shows `text`. */
export function selectedWords(
  element: Element,
  text: string,
): { start: number; end: number } | undefined {
  const selection = getSelection();
  if (!selection?.rangeCount) return undefined;
  const range = selection.getRangeAt(0);
  if (!element.contains(range.startContainer)) return undefined;
  const before = new Range();
  before.setStart(element, 0);
  before.setEnd(range.startContainer, range.startOffset);
  const from = before.toString().length;
  const to = from + range.toString().length;
  const words = findWords(text);
  const touched = range.collapsed
    ? words.filter(({ start, end }) => start <= from && from <= end).slice(0, 1)
    : words.filter(({ start, end }) => start < to && from < end);
  const last = touched.at(-1);
  return last && { start: touched[0].start, end: last.end };
}
