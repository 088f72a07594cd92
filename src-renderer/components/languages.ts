import type { Direction } from '#main/contract/models';
import names from './language-names.json';

export { textDirection } from '#main/language/direction';

/** Unicode CLDR 48's English names, with a few added. Chromium leaves out the smaller languages. */
export const LANGUAGE_NAMES: Record<string, string> = names;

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
