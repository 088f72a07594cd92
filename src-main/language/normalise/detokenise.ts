import type { Transform } from './protected';
import type { WritingSystem } from './writing-system';

const CLOSERS = '.,:;!?%)]}”»…।॥،؛؟٪۔';
const OPENERS = '([{„«¿¡#$£€₹¥';
const DOTS = /^\.+$/;
const CLITIC = /^['’]\p{L}/u;
const ELIDED = /\p{L}['’]$/u;

/** A bit for each side on which a token touches its neighbour. */
const LEFT = 1;
const RIGHT = 2;

/** Marks that languages space in different ways: "हो ।" or "हो।", "oui !" or "yes!". */
const SPACED_BY_HABIT = /(\s?)([।॥:;!?%،؛؟»/—-])/g;
const NEEDED_EXAMPLES = 3;

/** The marks that these texts mostly set off with a space. */
export function learnSpacedMarks(texts: string[]): string {
  const lead = new Map<string, number>();
  for (const text of texts) {
    for (const [, space, mark] of text.matchAll(SPACED_BY_HABIT)) {
      lead.set(mark, (lead.get(mark) ?? 0) + (space ? 1 : -1));
    }
  }
  return [...lead.keys()]
    .filter((mark) => (lead.get(mark) ?? 0) >= NEEDED_EXAMPLES)
    .sort()
    .join('');
}

/** Straight quotation marks alternate, but a sentence may hold only one end of a quotation. */
function closesQuotation(
  tokens: string[],
  index: number,
  open: boolean,
  language: string,
): boolean {
  const [before = ':', mark, after = '.'] = [tokens[index - 1], tokens[index], tokens[index + 1]];
  if (CLOSERS.includes(after)) return true;
  if (before === ':') return false;
  if (open || tokens.includes(mark, index + 1)) return open;
  // An odd one out, as in "the boys ' books".
  return '.!?।'.includes(before) || (mark === "'" && language === 'en' && before.endsWith('s'));
}

export function detokeniser({ language, indic }: WritingSystem, spacedMarks = ''): Transform {
  const sides = new Map<string, number>();
  for (const mark of CLOSERS) sides.set(mark, LEFT);
  for (const mark of OPENERS) sides.set(mark, RIGHT);
  // Only the Indic tokeniser splits at hyphens; after Moses, a lone one was a dash.
  for (const mark of indic ? '/\\—-' : '/\\—') sides.set(mark, LEFT | RIGHT);
  for (const mark of spacedMarks) sides.delete(mark);
  if (spacedMarks.includes('»')) sides.delete('«');
  sides.set('‘', RIGHT).set('’', LEFT);

  return (text) => {
    const tokens = text.trim().split(/\s+/);
    const open = new Set<string>();
    const sidesOf = (token: string, index: number): number => {
      if (token === '„') open.add(token);
      if (token === '“') return open.delete('„') ? LEFT : RIGHT;
      if (token === '"' || token === "'") {
        if (closesQuotation(tokens, index, open.delete(token), language)) return LEFT;
        open.add(token);
        return RIGHT;
      }
      if (token.length === 1) return sides.get(token) ?? 0;
      if (language === 'en' && CLITIC.test(token)) return LEFT;
      return DOTS.test(token) ? LEFT : ELIDED.test(token) ? RIGHT : 0;
    };

    let result = '';
    let touching = true;
    tokens.forEach((token, index) => {
      const touches = sidesOf(token, index);
      result += touching || touches & LEFT ? token : ` ${token}`;
      touching = (touches & RIGHT) !== 0;
    });
    return result;
  };
}
