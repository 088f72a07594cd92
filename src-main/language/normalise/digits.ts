import { toAsciiDigits } from '../numbers';
import type { Transform } from './protected';

const ARABIC_SEPARATOR = /(?<=\d)[٫٬](?=\d)/g;

/** Writes the digits of every script as 0 to 9, with the separators that go with them. */
export function latinDigits(text: string): string {
  return toAsciiDigits(text).replace(ARABIC_SEPARATOR, (mark) => (mark === '٫' ? '.' : ','));
}

const NUMBER_OR_NAME = /[A-Za-z\d]+(?:[._-][A-Za-z\d]+)*/g;

/** Writes numbers with the digits that start at `zero`. Names such as MP3 and COVID-19 get 0 to 9. */
export function nativeDigits(zero: number): Transform {
  const convert = (digit: string): string => String.fromCodePoint(zero + Number(digit));
  return (text) =>
    toAsciiDigits(text).replace(NUMBER_OR_NAME, (run) =>
      /[A-Za-z]/.test(run) ? run : run.replace(/\d/g, convert),
    );
}
