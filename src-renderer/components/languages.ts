import type { Direction } from '#main/contract/models';
import names from './language-names.json';

/** Unicode CLDR 48's English names, with a few added. Chromium leaves out the smaller languages. */
export const LANGUAGE_NAMES: Record<string, string> = names;

const RIGHT_TO_LEFT =
  /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}\p{sc=Rohg}\p{sc=Mandaic}\p{sc=Samaritan}]/u;
const RIGHT_TO_LEFT_SCRIPTS = /^(Arab|Aran|Hebr|Syr.|Thaa|Nkoo|Adlm|Rohg|Mand|Samr)$/;

/** The English name of a language, or its tag if it has none. */
export function languageName(tag: string): string {
  const [language, ...variant] = tag.split('-');
  const name = LANGUAGE_NAMES[language];
  if (!name) return tag;
  return variant.length > 0 ? `${name} (${variant.join('-')})` : name;
}

/** "English – Nepali", for a project; pass "→" for a model. */
export function languagePair({ from, to }: Direction, link = '–'): string {
  return `${languageName(from)} ${link} ${languageName(to)}`;
}

/**
 * The language's usual direction, so that a Sorani sentence may begin with a Latin name. Many
 * languages have two scripts, so text with no right-to-left letter in it is left to right.
 */
export function textDirection(tag: string, text = ''): 'ltr' | 'rtl' | 'auto' {
  const hasRightToLeft = RIGHT_TO_LEFT.test(text);
  if (!hasRightToLeft && /\p{L}/u.test(text)) return 'ltr';
  const { script = '' } = new Intl.Locale(tag).maximize();
  if (RIGHT_TO_LEFT_SCRIPTS.test(script)) return 'rtl';
  return hasRightToLeft || !script ? 'auto' : 'ltr';
}
