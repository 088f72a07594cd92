import { isAbbreviation } from '../segment/index';
import { MASK, type Transform } from './protected';
import type { WritingSystem } from './writing-system';

/** Joiners (in Cf) and masked placeholders are parts of words. */
const IN_WORD = String.raw`\p{L}\p{M}\p{N}\p{Cf}_${MASK}`;
const LETTER = String.raw`[\p{L}\p{M}${MASK}]`;
/** What keeps an emoji in one piece after its first character. */
const EMOJI_TAIL = String.raw`(?:[\p{M}\p{EMod}\p{RI}\u{E0020}-\u{E007F}]|\u200D\p{ExtPict})*`;

const MOSES_MARK = new RegExp(
  [
    String.raw`[^\s${IN_WORD}.,'’\-]${EMOJI_TAIL}`,
    String.raw`\.{2,}`,
    String.raw`,(?:(?<!\p{N},)|(?!\p{N}))`,
    String.raw`['’](?:(?<!(?:${LETTER}|\p{N}).)|(?!${LETTER}))`,
  ].join('|'),
  'gu',
);
/** After MOSES_MARK, an apostrophe that touches a letter is inside a word. */
const INNER_APOSTROPHE = /(?<=\S)['’](?=\S)/g;
const BLANKS = /\s+/;
const STARTS_LOWER = /^\p{Ll}/u;
const HAS_LETTER = /\p{L}/u;

function keepsFullStop(stem: string, next: string, language: string): boolean {
  return (
    stem.endsWith('.') ||
    (stem.includes('.') && HAS_LETTER.test(stem)) ||
    STARTS_LOWER.test(next) ||
    isAbbreviation(stem, language, next)
  );
}

/** Koehn et al. 2007, without XML escaping: "don't" gives "don 't", "l'eau" gives "l' eau". */
function mosesTokeniser(language: string): Transform {
  const clitic = language === 'en' ? ' $&' : ['fr', 'it', 'ca'].includes(language) ? '$& ' : '$&';
  return (text) => {
    const tokens = text
      .replace(MOSES_MARK, ' $& ')
      .replace(INNER_APOSTROPHE, clitic)
      .trim()
      .split(BLANKS);
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      if (token.length < 2 || !token.endsWith('.')) continue;
      const stem = token.slice(0, -1);
      if (!keepsFullStop(stem, tokens[index + 1] ?? '', language)) tokens[index] = `${stem} .`;
    }
    return tokens.join(' ');
  };
}

/** Ruling out the usual letters first is several times faster than looking up each one's category. */
const UNUSUAL = String.raw`[^ A-Za-z\u0900-\u0963\u0981-\u09E3]`;
const INDIC_MARK = new RegExp(
  String.raw`${UNUSUAL}(?:(?<![\s${IN_WORD},.:/])${EMOJI_TAIL}|(?<=[,.:/])(?:(?<!\p{Nd}.)|(?!\p{Nd})))`,
  'gu',
);
const ODD_BLANKS = /\s{2,}|[^\S ]/g;

/** As in the Indic NLP library: every mark is a token, except inside a number or a date. */
function tokeniseIndic(text: string): string {
  return text.replace(INDIC_MARK, ' $& ').replace(ODD_BLANKS, ' ').trim();
}

export function tokeniser({ indic, language }: WritingSystem): Transform {
  return indic ? tokeniseIndic : mosesTokeniser(language);
}
