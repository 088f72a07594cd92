import { splitSentences } from '#main/language/segment/index';
import type { DocumentSentence, Paragraph, Piece, Source } from './document';
import { createLineJoiner } from './hyphens';

/** Single spaces, and none of the invisible characters that only guide a typesetter. */
function tidy(text: string): string {
  return text
    .replace(/(?!\s)[\p{Cc}\u00ad\u2060]|\ufeff/gu, (sign) => (sign === '\u0085' ? ' ' : ''))
    .replace(/\s{2,}|[^\S \u00a0\u202f]/g, ' ')
    .trim();
}

/** A subtitle's time is shared out among its characters. */
function timeAt({ text, time = { start: 0, end: 0 } }: Piece, offset: number): number {
  return Math.round(time.start + (time.end - time.start) * Math.min(1, offset / text.length));
}

export function toSentences(paragraphs: Paragraph[], source: Source): DocumentSentence[] {
  const join = createLineJoiner(paragraphs);
  const sentences: DocumentSentence[] = [];
  for (const pieces of paragraphs) {
    const starts: number[] = [];
    let text = '';
    pieces.forEach((piece, index) => {
      starts.push(text.length);
      const next = pieces.at(index + 1);
      text += next ? join(piece.text, next.text) : piece.text;
    });
    const paragraph = (sentences.at(-1)?.paragraph ?? -1) + 1;
    if (source.lines) {
      sentences.push({ ...pieces[0], text: tidy(text), paragraph });
      continue;
    }
    let first = 0;
    for (const { start, end } of splitSentences(text, source.language)) {
      while (starts[first + 1] <= start) first++;
      let last = first;
      while (starts[last + 1] < end) last++;
      const sentence = { ...pieces[first], text: tidy(text.slice(start, end)), paragraph };
      sentence.time &&= {
        start: timeAt(pieces[first], start - starts[first]),
        end: timeAt(pieces[last], end - starts[last]),
      };
      // Rules, ornaments and lone bullets are not sentences.
      if (/[\p{L}\p{N}]/u.test(sentence.text)) sentences.push(sentence);
    }
  }
  return sentences;
}
