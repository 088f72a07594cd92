import { toAsciiDigits } from '#main/language/numbers';

/** A line near the top or bottom of a page. */
export interface MarginLine {
  text: string;
  page: number;
  /** The same for lines that stand at the same height on their pages. */
  slot: string;
  /** Nothing stands between it and the page's edge. */
  isOutermost: boolean;
  /** In large type, where a number that goes up with the page is that of a chapter. */
  isHeading?: boolean;
}

const PAGE_NUMBER =
  /^[-–—([ ]{0,3}(?:(?:page|p\.|पृष्ठ|पेज|पाना) ?)?(?:\p{Nd}{1,4}|[ivx]{1,6})(?: ?(?:\/|of) ?\p{Nd}{1,4})?[-–—)\] ]{0,3}$/iu;

/** Equal for lines that are the same but for a number that goes up with the page. */
function signatures({ text, page, slot, isHeading }: MarginLine): string[] {
  const line = `${text.replace(/\s+/g, ' ').slice(0, 300)}\n`;
  const counted = [...line.matchAll(/\p{Nd}+/gu)].map(
    ({ 0: digits, index }) =>
      `${line.slice(0, index)}{${Number(toAsciiDigits(digits)) - page}}${line.slice(index + digits.length)}`,
  );
  return [line, ...(isHeading ? [] : counted)].map((signature) => signature + slot);
}

/** Running headers, footers and page numbers: what recurs where little else ever stands. */
export function findRunningLines<Line extends MarginLine>(lines: Line[]): Line[] {
  const pagesWith = new Map<string, Set<number>>();
  const signed = lines.map((line) => ({ line, keys: signatures(line) }));
  for (const { line, keys } of signed) {
    for (const key of keys) pagesWith.set(key, (pagesWith.get(key) ?? new Set()).add(line.page));
  }
  const slots = new Map<string, { all: number; recurring: Line[] }>();
  for (const { line, keys } of signed) {
    const slot = slots.get(line.slot) ?? { all: 0, recurring: [] };
    slots.set(line.slot, slot);
    slot.all++;
    const recurs = keys.some((key) => (pagesWith.get(key)?.size ?? 0) > 1);
    if (recurs || (line.isOutermost && PAGE_NUMBER.test(line.text))) slot.recurring.push(line);
  }
  return [...slots.values()].flatMap(({ all, recurring }) =>
    recurring.length > all / 2 ? recurring : [],
  );
}
