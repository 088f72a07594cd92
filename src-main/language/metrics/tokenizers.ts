import type { MetricOptions } from '#main/contract/metrics';

/** What Python's `str.split` splits on. Unlike `\s`, it has U+001C–1F and U+0085, and not U+FEFF. */
const SPACES =
  '\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000';
const SPACE = new RegExp(`[${SPACES}]`);
const WORD = new RegExp(`[^${SPACES}]+`, 'g');
const ASCII_PUNCTUATION = new Set('!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~');

function splitOnSpaces(text: string): string[] {
  return text.match(WORD) ?? [];
}

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && SPACE.test(text[end - 1])) end--;
  return text.slice(0, end);
}

/** WMT's mteval-v13a.pl, which knows only ASCII punctuation. */
function mteval13a(text: string): string[] {
  let line = trimEnd(text).replaceAll('<skipped>', '').replaceAll('-\n', '');
  if (line.includes('&')) {
    line = line
      .replaceAll('&quot;', '"')
      .replaceAll('&amp;', '&')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>');
  }
  return splitOnSpaces(
    ` ${line} `
      .replace(/[{-~[-`!-&(-+:-@/]/g, ' $& ')
      .replace(/([^0-9])([.,])/g, '$1 $2 ')
      .replace(/([.,])([^0-9])/g, ' $1 $2')
      .replace(/([0-9])-/g, '$1 - '),
  );
}

/** mteval-v14.pl: splits off every symbol, and punctuation that is not inside a number. */
function international(text: string): string[] {
  return splitOnSpaces(
    trimEnd(text)
      .replace(/(\P{N})(\p{P})/gu, '$1 $2 ')
      .replace(/(\p{P})(\P{N})/gu, ' $1 $2')
      .replace(/\p{S}/gu, ' $& '),
  );
}

/**
 * The Indic NLP library's tokenizer, behind the tokenised BLEU that papers report for Nepali. It
 * splits off dandas too, and closes up a number or date again unless that opens the line.
 */
function indicNlp(text: string): string[] {
  return splitOnSpaces(
    text
      .replace(/[!-/:-@[\]-`{-~।॥\u1c7e\u1c7f\uaaf0\uaaf1\uabeb-\uabef]/g, ' $& ')
      .replace(/[ \t]+/g, ' ')
      .replace(/^ /, '')
      .replace(/(?<!\d)\d+(?: [,.:/] \d+)+/g, (number, at) =>
        at ? number.replaceAll(' ', '') : number,
      ),
  );
}

export const TOKENIZERS: Record<MetricOptions['tokenize'], (text: string) => string[]> = {
  '13a': mteval13a,
  intl: international,
  indic: indicNlp,
  char: (text) => [...splitOnSpaces(text).join('')],
  none: splitOnSpaces,
};

/** The words of chrF++. Only one mark leaves a word, so `(yes)` gives `(yes` and `)`. */
export function chrfWords(text: string): string[] {
  const words: string[] = [];
  for (const word of splitOnSpaces(text)) {
    const last = word.length - 1;
    if (last > 0 && ASCII_PUNCTUATION.has(word[last])) words.push(word.slice(0, last), word[last]);
    else if (last > 0 && ASCII_PUNCTUATION.has(word[0])) words.push(word[0], word.slice(1));
    else words.push(word);
  }
  return words;
}

/** The characters of chrF: code points, without white space. */
export function chrfCharacters(text: string): number[] {
  const joined = splitOnSpaces(text).join('');
  const points: number[] = [];
  for (let index = 0; index < joined.length; index++) {
    const point = joined.codePointAt(index) as number;
    if (point > 0xffff) index++;
    points.push(point);
  }
  return points;
}
