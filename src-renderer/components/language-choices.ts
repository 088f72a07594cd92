import { languageTag } from '#main/contract/fields';
import { LANGUAGE_NAMES } from './languages';

function simplify(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').trim().toLowerCase();
}

/** The tags that what was typed may mean, likeliest first. */
export function matchLanguages(typed: string): string[] {
  const query = simplify(typed);
  const named = Object.entries(LANGUAGE_NAMES).map(([tag, name]) => [tag, simplify(name)]);
  const tagsWhere = (test: (name: string) => boolean): string[] =>
    named.filter(([, name]) => test(name)).map(([tag]) => tag);
  const tag = languageTag.safeParse(typed).data;
  const asTyped = tag ? [tag] : [];
  // "ne" is Nepali before it is Neapolitan, but "nep" and "ger" are the starts of names.
  return [
    ...new Set([
      ...asTyped.filter((given) => given in LANGUAGE_NAMES),
      ...tagsWhere((name) => name === query),
      ...tagsWhere((name) => name.startsWith(query)),
      ...asTyped,
      ...tagsWhere((name) => name.includes(query)),
    ]),
  ];
}
