/** Control codes, soft hyphen, word joiner and byte-order marks. Joiners and bidi marks stay. */
// eslint-disable-next-line no-control-regex
const INVISIBLE = /[\0-\x08\x0E-\x1F\x7F\u00AD\u2060\uFEFF\uFFFE]/g;
const ODD_SPACE = /[\t\v\f\x85\u00A0\u2000-\u200A\u202F\u205F\u3000]/g;
/** Thai, Lao, Myanmar and Khmer mark the ends of words with it, so there it stays. */
const ZERO_WIDTH_SPACE = /(?<![\u0E00-\u0EFF\u1000-\u109F\u1780-\u17FF])\u200B/g;
/** Latin ligatures and shaped Arabic letters, which come out of PDFs. Word ligatures (ﷺ) stay. */
const PRESENTATION_FORM = /[\uFB00-\uFB06\uFB50-\uFBFF\uFE80-\uFEFC]/g;
/** One class, which is scanned faster than four alternatives. */
const ANY_OF_THESE = new RegExp(
  `[\u200B${[INVISIBLE, ODD_SPACE, PRESENTATION_FORM].map(({ source }) => source.slice(1, -1)).join('')}]`,
);
const SPACES = / {2,}/g;

/** Sorting a run of marks takes quadratic time, and no language stacks this many. */
const PILE_OF_MARKS = /(\p{M}{1024,})/u;
const LONG_TEXT = 4096;

function compose(text: string): string {
  if (text.length < LONG_TEXT) return text.normalize('NFC');
  return text
    .split(PILE_OF_MARKS)
    .map((part, index) => (index % 2 ? part : part.normalize('NFC')))
    .join('');
}

export function tidySpaces(text: string): string {
  return (text.includes('  ') ? text.replace(SPACES, ' ') : text).trim();
}

/** NFC, with plain single spaces and without characters that only steer typesetting. */
export function normaliseUnicode(text: string): string {
  const plain = ANY_OF_THESE.test(text)
    ? text
        .replace(INVISIBLE, '')
        .replace(ODD_SPACE, ' ')
        .replace(ZERO_WIDTH_SPACE, ' ')
        .replace(PRESENTATION_FORM, (form) => form.normalize('NFKC'))
    : text;
  return tidySpaces(compose(plain));
}
