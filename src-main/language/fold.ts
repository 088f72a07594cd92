/**
 * Folding maps the ways of writing one sentence to one key: it ignores case, spacing, punctuation,
 * joiners, composition, the script of digits and letter variants. Accents stay, since they tell
 * words apart. A key is for comparing, never for showing.
 */
import { hashUnits } from './hash';

const SPACE = 0x20;

/** Joiners and other invisibles, the nuktas, Arabic vowel marks and the tatweel. */
const IGNORED = /^(?:\p{DI}|\u093c|\u09bc|[\u064b-\u065f]|\u0670|\u0640)$/u;
const VARIANTS: Record<string, string> = {
  '\u0901': '\u0902', // Devanagari candrabindu, often written as anusvara
  '\u09ce': '\u09a4\u09cd', // Bengali khanda ta, formerly ta, virama and a joiner
  '\u0643': '\u06a9', // Arabic kaf
  '\u064a': '\u06cc', // Arabic yeh
  '\u0649': '\u06cc', // alef maksura
  '\u06d5': '\u0647', // Sorani ae, formerly heh and a non-joiner
  '\u06be': '\u0647', // heh doachashmee
  '\u0629': '\u0647', // teh marbuta
  '\u0695': '\u0631', // Sorani trilled reh, often left plain at the start of a word
};

/** Unicode encodes every script's digits as a run from zero to nine. */
function digitValue(codePoint: number): number {
  let zero = codePoint;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (codePoint - zero) % 10;
}

function foldDecomposed(character: string): string {
  if (IGNORED.test(character)) return '';
  if (/\p{Nd}/u.test(character)) return String(digitValue(character.codePointAt(0) ?? 0));
  // Chinese is written without spaces, so each ideograph counts as a word.
  if (/\p{Ideographic}/u.test(character)) return ` ${character} `;
  return /[\p{L}\p{N}\p{M}\p{Co}]/u.test(character) ? (VARIANTS[character] ?? character) : ' ';
}

function foldCharacter(character: string): string {
  // The zero-width space separates the words of Khmer and Burmese.
  if (character === '\u200b') return ' ';
  if (character === '\u0130') return 'i';
  // Upper case merges ς with σ and ß with ss; the first lowering brings ẞ along.
  const caseless = character.normalize('NFKD').toLowerCase().toUpperCase().toLowerCase();
  return Array.from(caseless.normalize('NFKD'), foldDecomposed).join('');
}

/** Memos of `foldCharacter`: a table where one code unit folds to one, and a map for the rest. */
const simpleFolds = new Uint16Array(0x10000);
const otherFolds = new Map<number, string>();
/** The most code units that one folds to (U+FDFA). */
const LONGEST_FOLD = 18;
let units = new Uint16Array(4096);

function learnFold(codePoint: number): string {
  const folded = foldCharacter(String.fromCodePoint(codePoint));
  const isSurrogate = codePoint >= 0xd800 && codePoint < 0xe000;
  if (folded.length === 1 && codePoint < 0x10000 && !isSurrogate) {
    simpleFolds[codePoint] = folded.charCodeAt(0);
  } else {
    otherFolds.set(codePoint, folded);
  }
  return folded;
}

/** What one character folds to: letters, nothing, or a space where it ends a word. */
export function foldCodePoint(codePoint: number): string {
  const unit = codePoint < 0x10000 ? simpleFolds[codePoint] : 0;
  return unit ? String.fromCharCode(unit) : (otherFolds.get(codePoint) ?? learnFold(codePoint));
}

/** Folds into `units`, and returns how many it filled. */
function foldIntoUnits(text: string, spaced: boolean): number {
  if (units.length < text.length * LONGEST_FOLD)
    units = new Uint16Array(text.length * LONGEST_FOLD);
  const out = units;
  let length = 0;
  let previous = SPACE;
  for (let index = 0; index < text.length; index++) {
    let unit = simpleFolds[text.charCodeAt(index)];
    if (unit !== 0) {
      if (unit !== SPACE || (spaced && previous !== SPACE)) out[length++] = previous = unit;
      continue;
    }
    const codePoint = text.codePointAt(index) ?? 0;
    if (codePoint > 0xffff) index++;
    const folded = foldCodePoint(codePoint);
    for (let part = 0; part < folded.length; part++) {
      unit = folded.charCodeAt(part);
      if (unit !== SPACE || (spaced && previous !== SPACE)) out[length++] = previous = unit;
    }
  }
  return length > 0 && previous === SPACE ? length - 1 : length;
}

function unitsToString(length: number): string {
  const ARGUMENT_LIMIT = 8192;
  let text = '';
  for (let start = 0; start < length; start += ARGUMENT_LIMIT) {
    const part = units.subarray(start, Math.min(length, start + ARGUMENT_LIMIT));
    text += Reflect.apply(String.fromCharCode, null, part) as string;
  }
  return text;
}

/** The folded words, with one space between them. */
export function foldWords(text: string): string {
  return unitsToString(foldIntoUnits(text, true));
}

/** `foldWords` as UTF-16 code units, which are valid only until something else is folded. */
export function foldWordUnits(text: string): Uint16Array {
  const length = foldIntoUnits(text, true);
  return units.subarray(0, length);
}

/** The key of a sentence: its folded letters and digits. It is empty if there are none. */
export function foldKey(text: string): string {
  return unitsToString(foldIntoUnits(text, false));
}

/** `hashText(foldKey(text))` without building the key, except that an empty key gives 0. */
export function foldHash(text: string): number {
  const length = foldIntoUnits(text, false);
  return length === 0 ? 0 : hashUnits(units, length);
}
