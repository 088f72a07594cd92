const ROMAN = Object.entries({
  ...{ m: 1000, cm: 900, d: 500, cd: 400, c: 100, xc: 90, l: 50, xl: 40 },
  ...{ x: 10, ix: 9, v: 5, iv: 4, i: 1 },
});

function roman(count: number): string {
  let rest = count;
  return ROMAN.map(([numeral, value]) => {
    const times = Math.floor(rest / value);
    rest %= value;
    return numeral.repeat(times);
  }).join('');
}

/** After the last letter come aa, bb and so on. */
const letters =
  (alphabet: string) =>
  (count: number): string =>
    alphabet[(count - 1) % alphabet.length].repeat(Math.ceil(count / alphabet.length));
const latin = letters('abcdefghijklmnopqrstuvwxyz');

/** By their names in Office Open XML, which has the two Hindi alphabets the wrong way round. */
const STYLES: Partial<Record<string, (count: number) => string>> = {
  lowerLetter: latin,
  upperLetter: (count) => latin(count).toUpperCase(),
  lowerRoman: roman,
  upperRoman: (count) => roman(count).toUpperCase(),
  decimalZero: (count) => String(count).padStart(2, '0'),
  hindiNumbers: (count) => String(count).replace(/\d/g, (digit) => '०१२३४५६७८९'[Number(digit)]),
  hindiVowels: letters('कखगघङचछजझञटठडढणतथदधनपफबभमयरलवशषसह'),
  hindiConsonants: letters('अआइईउऊऋऌऍऎएऐऑऒओऔ'),
  arabicAlpha: letters('أبتثجحخدذرزسشصضطظعغفقكلمنهوي'),
  arabicAbjad: letters('أبجدهوزحطيكلمنسعفصقرشتثخذضظغ'),
  none: () => '',
};

/** The label of a list's item. Unknown styles and odd counts are given in digits. */
export function formatCounter(count: number, style: string): string {
  const format = Number.isInteger(count) && count > 0 && count < 4000 ? STYLES[style] : undefined;
  return format ? format(count) : String(count);
}
