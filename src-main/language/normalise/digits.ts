import type { Transform } from './protected';

const DIGIT = /\p{Nd}/u;
const OTHER_DIGIT = /[^\P{Nd}0-9]/gu;
const ARABIC_SEPARATOR = /(?<=\d)[٫٬](?=\d)/g;

/** Unicode lays each script's digits out as 0 to 9, and some sets of ten side by side. */
function digitValue(digit: string): number {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return (code - first) % 10;
}

/** Writes the digits of every script as 0 to 9. */
export function toLatinDigits(text: string): string {
  const latin = text.replace(OTHER_DIGIT, (digit) => String(digitValue(digit)));
  return latin === text
    ? text
    : latin.replace(ARABIC_SEPARATOR, (separator) => (separator === '٫' ? '.' : ','));
}

const NUMBER_OR_NAME = /[A-Za-z\p{Nd}]+(?:[._-][A-Za-z\p{Nd}]+)*/gu;
const DIGITS = /\p{Nd}/gu;

/** Writes numbers with the digits that start at `zero`. Names such as MP3 and COVID-19 stay. */
export function nativeDigits(zero: number): Transform {
  const convert = (digit: string): string => String.fromCodePoint(zero + digitValue(digit));
  return (text) =>
    text.replace(NUMBER_OR_NAME, (run) =>
      /[A-Za-z]/.test(run) ? run : run.replace(DIGITS, convert),
    );
}
