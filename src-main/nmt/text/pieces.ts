import { splitSentences } from '#main/language/segment/index';

export interface Span {
  start: number;
  end: number;
}

/** Where to cut a sentence that is too long, best first: after a clause, at a space, anywhere. */
const CUTS = [
  /(?<=[;:؛—])\s+/gu,
  /(?<=[,،])\s+/gu,
  /\s+/gu,
  /(?<=[^\u200d\p{M}])(?=[\p{L}\p{N}\p{P}\p{S}])/gu,
  /(?=.)/gsu,
];

function cut(text: string, span: Span, fits: (piece: string) => boolean): Span[] {
  const piece = text.slice(span.start, span.end);
  if (fits(piece)) return [span];
  const distance = ({ index }: RegExpExecArray): number => Math.abs(index - piece.length / 2);
  for (const pattern of CUTS) {
    // Both parts keep at least a tenth, so that the cutting ends soon.
    const places = [...piece.matchAll(pattern)].filter(
      (place) => distance(place) < piece.length * 0.4,
    );
    if (places.length === 0) continue;
    const { 0: gap, index } = places.reduce((best, place) =>
      distance(place) < distance(best) ? place : best,
    );
    return [
      ...cut(text, { start: span.start, end: span.start + index }, fits),
      ...cut(text, { start: span.start + index + gap.length, end: span.end }, fits),
    ];
  }
  return [span];
}

/** A line's sentences, with any that does not fit the model cut into parts that do. */
export function splitIntoPieces(
  line: string,
  language: string,
  fits: (piece: string) => boolean,
): Span[] {
  return splitSentences(line, language).flatMap((sentence) => cut(line, sentence, fits));
}
