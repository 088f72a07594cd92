import {
  convertRecognisedPreeti,
  preetiToUnicode,
  type FontEncoding,
} from '#main/language/legacy/index';
import type { Piece, Source } from './document';

/** Text in one font. */
export interface Run {
  text: string;
  encoding: FontEncoding;
}

const CONVERTED = 'Text in a legacy Nepali font was converted to Unicode.';
const NOT_CONVERTED =
  'Some text is set in a legacy font that Yanta cannot convert, such as Kruti Dev, and was left out.';

/** Joins runs as Unicode. Neighbours are converted together, since a syllable may span them. */
export function decodeRuns(runs: Run[], source: Source): string {
  const merged: Run[] = [];
  for (const { text, encoding } of runs) {
    // Real Devanagari is drawn with another font, whichever is named.
    const actual = encoding !== 'unicode' && /[\u0900-\u097f]/.test(text) ? 'unicode' : encoding;
    const last = merged.at(-1);
    if (last?.encoding === actual) last.text += text;
    else merged.push({ text, encoding: actual });
  }
  return merged
    .map(({ text, encoding }) => {
      if (encoding === 'unicode' || !text.trim()) return text;
      source.notes.add(encoding === 'other' ? NOT_CONVERTED : CONVERTED);
      if (encoding !== 'other') return preetiToUnicode(text, encoding);
      source.unconverted += text.length;
      return ' ';
    })
    .join('');
}

/** Converts, in place, Preeti that no font name gave away. */
export function convertUnnamedPreeti(pieces: Piece[], source: Source): void {
  if (!/^(?:ne|nep|npi)(?:[-_]|$)/i.test(source.language)) return;
  const converted = convertRecognisedPreeti(pieces.map(({ text }) => text));
  if (!converted) return;
  source.notes.add(CONVERTED);
  pieces.forEach((piece, index) => (piece.text = converted[index]));
}
