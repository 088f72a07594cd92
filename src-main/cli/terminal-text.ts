import type { Span } from '#main/contract/checks';

/** Control characters in a corpus must not reach the terminal as commands. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ');
}

/** Underlines the marks, which must be in order, if the text goes to a terminal. */
export function highlight(text: string, marks: [number, number][]): string {
  const plain = printable(text);
  if (!process.stdout.isTTY) return plain;
  return marks.reduceRight(
    (line, [start, end]) =>
      `${line.slice(0, start)}\x1b[1;4m${line.slice(start, end)}\x1b[0m${line.slice(end)}`,
    plain,
  );
}

/** The same for spans in any order. Where two overlap, the earlier one wins. */
export function highlightSpans(text: string, spans: Span[]): string {
  const marks: [number, number][] = [];
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (start >= (marks.at(-1)?.[1] ?? 0)) marks.push([start, end]);
  }
  return highlight(text, marks);
}
