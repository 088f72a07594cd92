import type { MetricOptions } from '#main/contract/metrics';

/** Gets each token as a stretch of a line, since making a string of each would double the time. */
type Visit = (line: string, start: number, end: number) => void;
export type Tokenizer = (text: string, visit: Visit) => void;

/** What Python's `str.split` splits on. Unlike `\s`, it has U+001C–1F and U+0085, and not U+FEFF. */
const SPACES =
  '\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000' +
  '\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a';
const ASCII_PUNCTUATION = '!"#$%&\'()*+,-./:;<=>?@[\\]^_`{|}~';

const [OTHER, DIGIT, WHITE, STOP, DASH, SIGN] = [0, 1, 2, 3, 4, 5];
/** What each UTF-16 code unit is to mteval-v13a.pl. */
const KINDS = new Uint8Array(0x10000);
for (const [kind, members] of [
  [SIGN, ASCII_PUNCTUATION],
  [OTHER, "'"],
  [DIGIT, '0123456789'],
  [STOP, '.,'],
  [DASH, '-'],
  [WHITE, SPACES],
] as const) {
  for (const member of members) KINDS[member.charCodeAt(0)] = kind;
}

function splitOnSpaces(text: string, visit: Visit): void {
  for (let start = 0, at = 0; at <= text.length; at++) {
    if (at < text.length && KINDS[text.charCodeAt(at)] !== WHITE) continue;
    if (at > start) visit(text, start, at);
    start = at + 1;
  }
}

function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0 && KINDS[text.charCodeAt(end - 1)] === WHITE) end--;
  return text.slice(0, end);
}

/** WMT's mteval-v13a.pl, which knows only ASCII punctuation. */
function mteval13a(text: string, visit: Visit): void {
  let line = trimEnd(text).replaceAll('<skipped>', '').replaceAll('-\n', '');
  if (line.includes('&')) {
    line = line
      .replaceAll('&quot;', '"')
      .replaceAll('&amp;', '&')
      .replaceAll('&lt;', '<')
      .replaceAll('&gt;', '>');
  }
  let start = 0;
  let before = OTHER;
  let loose = false;
  for (let at = 0; at < line.length; at++) {
    const kind = KINDS[line.charCodeAt(at)];
    if (kind >= WHITE) {
      // The script's pattern takes a stop with the character before it, so in a run of stops it
      // misses every other one, which then clings to a digit after it.
      loose = before !== DIGIT && !(before === STOP && loose);
      const apart =
        kind === STOP
          ? loose || at + 1 === line.length || KINDS[line.charCodeAt(at + 1)] !== DIGIT
          : kind !== DASH || before === DIGIT;
      if (apart) {
        if (at > start) visit(line, start, at);
        if (kind !== WHITE) visit(line, at, at + 1);
        start = at + 1;
      }
    }
    before = kind;
  }
  if (line.length > start) visit(line, start, line.length);
}

/** mteval-v14.pl: splits off every symbol, and punctuation that is not inside a number. */
function international(text: string, visit: Visit): void {
  splitOnSpaces(
    trimEnd(text)
      .replace(/(\P{N})(\p{P})/gu, '$1 $2 ')
      .replace(/(\p{P})(\P{N})/gu, ' $1 $2')
      .replace(/\p{S}/gu, ' $& '),
    visit,
  );
}

/**
 * The Indic NLP library's tokenizer, behind the tokenised BLEU that papers report for Nepali. It
 * splits off dandas too, and closes up a number or date again unless that opens the line.
 */
function indicNlp(text: string, visit: Visit): void {
  splitOnSpaces(
    text
      .replace(/[!-/:-@[\]-`{-~।॥\u1c7e\u1c7f\uaaf0\uaaf1\uabeb-\uabef]/g, ' $& ')
      .replace(/[ \t]+/g, ' ')
      .replace(/^ /, '')
      .replace(/(?<!\d)\d+(?: [,.:/] \d+)+/g, (number, at) =>
        at ? number.replaceAll(' ', '') : number,
      ),
    visit,
  );
}

function characters(text: string, visit: Visit): void {
  for (const { 0: character, index } of text.matchAll(/./gsu)) {
    if (KINDS[text.charCodeAt(index)] !== WHITE) visit(text, index, index + character.length);
  }
}

export const TOKENIZERS: Record<MetricOptions['tokenize'], Tokenizer> = {
  '13a': mteval13a,
  intl: international,
  indic: indicNlp,
  char: characters,
  none: splitOnSpaces,
};

export function listTokens(tokenizer: Tokenizer, text: string): string[] {
  const tokens: string[] = [];
  tokenizer(text, (line, start, end) => tokens.push(line.slice(start, end)));
  return tokens;
}

/** The words of chrF++. Only one mark leaves a word, so `(yes)` gives `(yes` and `)`. */
export function chrfWords(text: string, visit: Visit): void {
  splitOnSpaces(text, (line, start, end) => {
    let cut = start;
    if (ASCII_PUNCTUATION.includes(line[end - 1])) cut = end - 1;
    else if (ASCII_PUNCTUATION.includes(line[start])) cut = start + 1;
    if (cut > start) visit(line, start, cut);
    visit(line, cut, end);
  });
}

/** The characters of chrF: code points, without white space. */
export function chrfCharacters(text: string): number[] {
  const points: number[] = [];
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index) as number;
    if (point > 0xffff) index++;
    else if (KINDS[point] === WHITE) continue;
    points.push(point);
  }
  return points;
}
