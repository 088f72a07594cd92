import { BEST_SCORE } from '#main/contract/cleaning';
import { toStems } from '../lexicon/index';
import { splitWords } from '../words';
import type { Line } from './line';
import { toScore } from './scale';

/** ISO 15924 codes. Letters of any other script count as one more. */
const SCRIPTS = (
  'Latn Deva Beng Arab Cyrl Grek Hebr Armn Geor Ethi Guru Gujr Orya Taml Telu Knda Mlym Sinh ' +
  'Thai Laoo Tibt Mymr Khmr Mong Thaa Syrc Nkoo Tfng Cher Cans Olck Mtei Limb Adlm Vaii Yiii Hani'
).split(' ');
const HAN = SCRIPTS.indexOf('Hani');
const OTHER = SCRIPTS.length;
const NO_LETTER = OTHER + 1;

/** Chinese, Japanese and Korean mix their scripts, so these count as one. */
const PATTERNS = SCRIPTS.map((code) =>
  code === 'Hani'
    ? /[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]/u
    : new RegExp(`\\p{sc=${code}}`, 'u'),
);

/** The script plus one, by code point, filled as characters are met. */
const scripts = new Uint8Array(0x110000);

function scriptOf(codePoint: number): number {
  if (scripts[codePoint] === 0) {
    const character = String.fromCodePoint(codePoint);
    const known = PATTERNS.findIndex((pattern) => pattern.test(character));
    const other = /\p{sc=Common}/u.test(character) ? NO_LETTER : OTHER;
    scripts[codePoint] = 1 + (/\p{L}/u.test(character) ? (known < 0 ? other : known) : NO_LETTER);
  }
  return scripts[codePoint] - 1;
}

export function firstScript(word: string): number {
  for (const character of word) {
    const script = scriptOf(character.codePointAt(0) as number);
    if (script !== NO_LETTER) return script;
  }
  return NO_LETTER;
}

export interface ScriptChoice {
  script: number;
  /** ISO 15924 codes, if the text is hardly ever in the script that its language tag implies. */
  surprise?: { expected: string; found: string };
}

/** The tag's usual script if a fair share of the text is in it, and otherwise the commonest. */
export function chooseScript(language: string, lines: Line[]): ScriptChoice {
  const counts = new Array<number>(NO_LETTER + 1).fill(0);
  for (const { prose } of lines.slice(0, 2000)) {
    for (const word of splitWords(prose.slice(0, 300))) counts[firstScript(word)]++;
  }
  counts.pop();
  const most = Math.max(...counts);
  const commonest = counts.indexOf(most);
  const expected = new Intl.Locale(language).maximize().script ?? '';
  const usual = /Han|Jpan|Kore/.test(expected) ? HAN : SCRIPTS.indexOf(expected);
  if (usual < 0) return { script: commonest };
  if (counts[usual] >= 0.2 * most) return { script: usual };
  return { script: commonest, surprise: { expected, found: SCRIPTS[commonest] ?? 'Zzzz' } };
}

function isAllIn(script: number, text: string): boolean {
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    const found = scriptOf(unit);
    // Beyond the basic plane, letters are judged word by word.
    if (found !== script && (found !== NO_LETTER || unit >> 11 === 0xd800 >> 11)) return false;
  }
  return true;
}

/** The share of words in the script. Names that the other side also has are not counted. */
export function scriptScore(script: number, line: Line, other: Line): number {
  if (isAllIn(script, line.prose)) return BEST_SCORE;
  const names = new Set(toStems(other.prose));
  let right = 0;
  let wrong = 0;
  for (const word of splitWords(line.prose)) {
    const found = firstScript(word);
    if (found === script) right++;
    else if (found !== NO_LETTER && !names.has(toStems(word)[0])) wrong++;
  }
  return wrong === 0 ? BEST_SCORE : toScore((100 * right) / (right + wrong));
}
