const KURDISH_LETTERS: Record<string, string> = {
  '\u0643': '\u06A9', // Arabic kaf → ک
  '\u06AA': '\u06A9', // swash kaf → ک
  '\u064A': '\u06CC', // Arabic yeh → ی
  '\u0649': '\u06CC', // alef maksura → ی
  '\u06D2': '\u06CC', // yeh barree → ی
  '\u0624': '\u06C6', // waw with hamza → ۆ
  '\u0629': '\u06D5', // teh marbuta → ە
  // Older keyboards lack ە and spell it as heh and a non-joiner: the one joiner that is replaced.
  '\u0647\u200C': '\u06D5',
};
const VARIANT = new RegExp(Object.keys(KURDISH_LETTERS).join('|'), 'g');

const LETTER = '\u0621-\u063F\u0641-\u064A\u0671-\u06D3\u06D5';
/** Heh and tatweel end a word in the consonant h, where a bare heh would read as a vowel. */
const FINAL_H = new RegExp(`\u0647\u0640+(?![\u0640${LETTER}])`, 'g');
const STRETCH = new RegExp(`(?<=[${LETTER}])\u0640+`, 'g');
const INNER_H = new RegExp(`\u06BE(?=[${LETTER}])`, 'g');

/** The Kurdish code point for each letter that Arabic and Persian keyboards type otherwise. */
export function soraniLetters(text: string): string {
  let result = text.replace(VARIANT, (variant) => KURDISH_LETTERS[variant]);
  if (result.includes('\u0640')) result = result.replace(FINAL_H, '\u06BE').replace(STRETCH, '');
  return result.replace(INNER_H, '\u0647');
}

const IN_WORD = `\u064B-\u065F${LETTER}\u0640\u200C-\u200D`;
const INITIAL_R = new RegExp(`(?<![${IN_WORD}])\u0631(?=[${LETTER}])`, 'g');
const INITIAL_DOUBLE_WAW = new RegExp(`(?<![${IN_WORD}])\u0648{2,}`, 'g');

/** In standard spelling a word starts with ڕ, never ر, and with و, never وو. */
export function soraniSpelling(text: string): string {
  return text.replace(INITIAL_R, '\u0695').replace(INITIAL_DOUBLE_WAW, '\u0648');
}
