const UNSEEN = 0;
const BREAK = 1;
const LETTER = 2;
/** Belongs to the letter before it: a vowel sign, an accent, a joiner or a soft hyphen. */
const MARK = 3;
/** A letter of a script that is written without spaces. */
const UNSPACED = 4;

const UNSPACED_SCRIPTS =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

/** By code point, filled as characters are met: a look-up is many times faster than a pattern. */
const classes = new Uint8Array(0x110000);

function classify(codePoint: number): number {
  const character = String.fromCodePoint(codePoint);
  let found = BREAK;
  if (/\p{M}|\p{Join_Control}|\u00ad/u.test(character)) found = MARK;
  else if (/\p{L}/u.test(character)) found = UNSPACED_SCRIPTS.test(character) ? UNSPACED : LETTER;
  else if (/\p{N}/u.test(character)) found = LETTER;
  return (classes[codePoint] = found);
}

/**
 * Visits each run of letters and digits, with the marks and joiners inside it. In a script
 * written without spaces, each letter with its marks counts as a word.
 */
export function forEachWord(text: string, visit: (start: number, end: number) => void): void {
  let start = 0;
  let open = BREAK;
  for (let index = 0; index < text.length; index++) {
    const codePoint = text.codePointAt(index) as number;
    let kind = classes[codePoint];
    if (kind === UNSEEN) kind = classify(codePoint);
    if (kind !== MARK && (kind !== open || kind === UNSPACED)) {
      if (open !== BREAK) visit(start, index);
      start = index;
      open = kind;
    }
    if (codePoint > 0xffff) index++;
  }
  if (open !== BREAK) visit(start, text.length);
}

export function splitWords(text: string): string[] {
  const words: string[] = [];
  forEachWord(text, (start, end) => words.push(text.slice(start, end)));
  return words;
}

export function countWords(text: string): number {
  let count = 0;
  forEachWord(text, () => count++);
  return count;
}
