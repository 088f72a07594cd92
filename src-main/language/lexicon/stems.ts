import { toAsciiDigits } from '../numbers';
import { forEachWord } from '../words';

/** A sentence as hashes of its words' beginnings. Equal stems hash alike in every language. */
export type Stems = number[];

const STEM_LENGTH = 4;
const IGNORED = 1;

/** By UTF-16 unit, filled as characters are met. */
const plainUnits = new Uint16Array(0x10000);

function plainUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  // Accents, Arabic vowel marks, nuktas and joiners come and go between spellings of a word.
  const optional = /\p{sc=Inherited}|\u00ad|\u093c|\u09bc|\u0640/u.test(character);
  const plain = toAsciiDigits(character).toLowerCase();
  const base = /\p{sc=Hangul}/u.test(plain) ? plain : plain.normalize('NFD');
  return (plainUnits[unit] = optional ? IGNORED : base.charCodeAt(0));
}

/**
 * Cutting words short stands in for a stemmer, which most small languages lack: it lets the
 * forms of a word share their counts. Digits are never cut.
 */
export function toStems(text: string, length = STEM_LENGTH): Stems {
  const stems: Stems = [];
  forEachWord(text, (start, end) => {
    let hash = 0x811c9dc5;
    for (let index = start, letters = 0; index < end && letters < length; index++) {
      const unit = text.charCodeAt(index);
      const plain = plainUnits[unit] || plainUnit(unit);
      if (plain === IGNORED) continue;
      if (plain > 0x39) letters++;
      hash = Math.imul(hash ^ plain, 0x01000193);
    }
    // Thirty bits keep each hash a small integer, which V8 stores unboxed.
    stems.push((hash ^ (hash >>> 15)) & 0x3fffffff);
  });
  return stems;
}
