const DIGIT = /\p{Nd}/u;
const FOREIGN_DIGITS = /[^\P{Nd}0-9]/gu;

/** 1,87,500 or 1.000.000 or 12 345, with one separator throughout, and any decimals. */
const GROUPED = String.raw`[1-9]\d{0,2}(?<separator>[,.'’٬ \u00a0\u2009\u202f])(?:(?:\d{3}\k<separator>){0,6}|(?<=,)(?:\d\d,){1,8})\d{3}(?!\d)`;
/** A date or a version, such as 12.03.2015, is a list of whole numbers, not a decimal. */
const DECIMALS = String.raw`(?<!\d[.,]\d{1,2})[.,٫](?<decimals>\d+)(?![.,]?\d)`;
const NUMBER = new RegExp(String.raw`(?<whole>${GROUPED}|\d+)(?:${DECIMALS})?`, 'g');

/** Unicode lays out every script's digits in runs of ten, from zero. */
function digitValue(digit: string): string {
  const codePoint = digit.codePointAt(0) as number;
  let zero = codePoint;
  while (DIGIT.test(String.fromCodePoint(zero - 1))) zero--;
  return String((codePoint - zero) % 10);
}

/** Writes the digits of any script as 0 to 9. */
export function toAsciiDigits(text: string): string {
  return text.replace(FOREIGN_DIGITS, digitValue);
}

function withoutLeadingZeros(digits: string): string {
  return digits.replace(/^0+(?=\d)/, '');
}

/** The numbers in a text, in order and in one spelling: `१,८७,५००` is 187500 and `3,5` is 3.5. */
export function findNumbers(text: string): string[] {
  if (!DIGIT.test(text)) return [];
  return Array.from(toAsciiDigits(text).matchAll(NUMBER), (match) => {
    const { whole, decimals } = match.groups as { whole: string; decimals?: string };
    const digits = withoutLeadingZeros(whole.replace(/\D/g, ''));
    return decimals ? `${digits}.${decimals}` : digits;
  });
}

export interface NumberComparison {
  shared: string[];
  onlySource: string[];
  onlyTarget: string[];
}

/** Compares two texts' numbers as sets. `10.30` also matches `10:30`. */
export function compareNumbers(source: string, target: string): NumberComparison {
  const [onlySource, onlyTarget] = [findNumbers(source), findNumbers(target)];
  if (onlySource.length + onlyTarget.length === 0) return { shared: [], onlySource, onlyTarget };
  const sourceNumbers = new Set(onlySource);
  const targetNumbers = new Set(onlyTarget);
  const parts = (number: string): string[] => number.split('.').map(withoutLeadingZeros);
  const shared: string[] = [];
  for (const [own, other] of [
    [sourceNumbers, targetNumbers],
    [targetNumbers, sourceNumbers],
  ]) {
    for (const number of own) {
      const spelling = other.has(number) ? [number] : parts(number);
      if (!spelling.every((part) => other.has(part))) continue;
      shared.push(number);
      own.delete(number);
      for (const part of spelling) other.delete(part);
    }
  }
  return { shared, onlySource: [...sourceNumbers], onlyTarget: [...targetNumbers] };
}
