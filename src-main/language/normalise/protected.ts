/** Stands in for a protected span while the steps run. A noncharacter, so never real text. */
export const MASK = '\uFDD0';

// Each repetition is bounded, or stops at its own opening character, so matching is linear.
const PATTERNS = [
  /\b(?:(?:https?|ftp|file):\/\/|www\.)[^\s<>"“”‘’«»।]{0,2000}[^\s<>"“”‘’«»।.,:;!?')\]،؛؟…]/u,
  /(?<![\w.+-])[\w.+-]{1,64}@[A-Za-z\d-]{1,63}(?:\.[A-Za-z\d-]{1,63}){1,8}/u,
  /<\/?(?:[A-Za-z][\w:.-]{0,63}(?:\s[^<>]{0,2000})?|\d{1,4})\/?>/u,
  /&(?:[A-Za-z][A-Za-z\d]{1,31}|#\d{1,7}|#[Xx][\dA-Fa-f]{1,6});/u,
  /\{\{[^{}]{1,200}\}\}|\$?\{[^{}\s]{0,200}\}/u,
  /\$(?:\(\w{1,64}\)|[A-Za-z_]\w{0,63}\$?)/u,
  // printf, strftime, Qt and LibreOffice. "50%off" holds none.
  /(?<!\d)%(?:\d{1,2}\$|\(\w{1,64}\))?[-+#'_]?[\d*]{0,3}(?:\.[\d*]{1,3})?[A-Za-z]\w{0,63}%?(?![A-Za-z])/u,
  /(?<!\d)%(?:\d{1,2}|@|%)/u,
  new RegExp(MASK),
];

/** Links, addresses, tags, entities and placeholders: what no step may change. */
export const PROTECTED = new RegExp(PATTERNS.map(({ source }) => source).join('|'), 'gu');

const MAY_HOLD_PROTECTED = /[%<&{$@\uFDD0]|:\/\/|www\./;
const MASKS = new RegExp(MASK, 'g');

export type Transform = (text: string) => string;

/** Hides protected spans from `transform`, which must keep every mask, in order. */
export function protecting(transform: Transform): Transform {
  return (text) => {
    if (!MAY_HOLD_PROTECTED.test(text)) return transform(text);
    const spans: string[] = [];
    const masked = text.replace(PROTECTED, (span) => {
      spans.push(span);
      return MASK;
    });
    let next = 0;
    return transform(masked).replace(MASKS, () => spans[next++]);
  };
}

export function maskProtected(text: string): string {
  return MAY_HOLD_PROTECTED.test(text) ? text.replace(PROTECTED, MASK) : text;
}
