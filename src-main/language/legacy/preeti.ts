import { PRE_BASE_I, REPH, toLogicalOrder } from './visual-order';

/** `other` is a legacy font of the same kind, for which there is no table here. */
export type FontEncoding = 'unicode' | 'preeti' | 'himali' | 'other';

export function fontEncoding(fontName: string): FontEncoding {
  if (/unicode/i.test(fontName)) return 'unicode';
  if (/preeti/i.test(fontName)) return 'preeti';
  if (/fontasy.{0,2}himali/i.test(fontName)) return 'himali';
  return /kruti.?dev|dev.?lys|chanakya|shusha|sutonny.?mj|\bali[_-]k/i.test(fontName)
    ? 'other'
    : 'unicode';
}

/** The stroke on the key `m`, which turns प into फ. */
const HOOK = '\ufdd2';

function row(keys: string, glyphs: string): [string, string][] {
  const drawn = glyphs.split(' ');
  return [...keys].map((key, index) => [key, drawn[index]]);
}

const DIGITS = '१ २ ३ ४ ५ ६ ७ ८ ९ ०';
const NUMBER_ROW_LETTERS = 'ज्ञ द्द घ द्ध छ ट ठ ड ढ ण्';

/** What each key draws, by rows of the keyboard, then the characters typed with Alt. */
const PREETI = new Map([
  ...row('1234567890', NUMBER_ROW_LETTERS),
  ...row('!@#$%^&*()', DIGITS),
  ...row('`~-_=+', 'ञ ञ् ( ) . ं'),
  ...row('qwertyuiop[]\\', 'त्र ध भ च त थ ग ष् य उ ृ े ्'),
  ...row('QWERTYUIOP{}|', `त्त ध् भ् च् त् थ् ग् क्ष् इ ए ${REPH} ै ्र`),
  ...row("asdfghjkl;'", `ब क म ा न ज व प ${PRE_BASE_I} स ु`),
  ...row('ASDFGHJKL:"', 'ब् क् म् ँ न् ज् व् प् ी स् ू'),
  ...row('zxcvbnm./', `श ह अ ख द ल ${HOOK} । र`),
  ...row('ZXCVBNM<>?', 'श् ह् ऋ ख् द्य ल् ः ? श्र रु'),
  ...row('ªËÍÎ‹°§Ý¶•', 'ङ ङ्ग ङ्क ङ्ख ङ्घ ङ्ढ ट्ट ट्ठ ठ्ठ ड्ड'),
  ...row('´‰¤ˆ£¡¥«Ø©', 'झ झ् झ् फ् घ् ज्ञ् र्\u200d ्र ्य र'),
  ...row('åß¢›„ÌÅ¿ç˜‘', 'द्व द्म द्घ द्र ध्र न्न हृ रू ॐ ऽ ॅ'),
  ...row('æÆ…ÚÙÛÜÖ±÷', '“ ” ‘ ’ ; ! % = + /'),
]);

/** Fontasy Himali has the digits unshifted, which is why Preeti documents use it for numbers. */
const HIMALI = new Map([
  ...PREETI,
  ...row('1234567890', DIGITS),
  ...row('!@#$%^&*()', NUMBER_ROW_LETTERS),
  ...row('`~', 'ञ् ञ'),
]);

const HOOKED: Record<string, string> = { प: 'फ', भ: 'झ', उ: 'ऊ', त्र: 'क्र', त्त: 'क्त' };
const BEFORE_HOOK = new RegExp(
  String.raw`(त्र|त्त(?!\u094dर)|[पभउ])((?:\u094dर|[\u0901\u0902\u0941-\u094d${REPH}]){0,4})${HOOK}`,
  'g',
);
const COMPOSED: Record<string, string> = {
  अाे: 'ओ',
  अाै: 'औ',
  अाॅ: 'ऑ',
  अा: 'आ',
  एे: 'ऐ',
  'ाे': 'ो',
  'ाै': 'ौ',
  'ाॅ': 'ॉ',
};
const PARTS = new RegExp(Object.keys(COMPOSED).join('|'), 'g');

/** Converts keystrokes that Preeti draws as Nepali: `g]kfn` is नेपाल. */
export function preetiToUnicode(keys: string, font: 'preeti' | 'himali' = 'preeti'): string {
  const table = font === 'preeti' ? PREETI : HIMALI;
  const glyphs = keys
    // A font marked as symbolic has its characters at U+F020 and up.
    .replace(/[\uf020-\uf0ff]/g, (key) => String.fromCharCode(key.charCodeAt(0) - 0xf000))
    .replace(/\S/g, (key) => table.get(key) ?? key)
    // A half letter and a stem make the whole letter.
    .replaceAll('्ा', '')
    .replace(BEFORE_HOOK, (_, letter: string, signs: string) => HOOKED[letter] + signs)
    .replaceAll(HOOK, '')
    .replace(new RegExp(`इ([\\u0901\\u0902]?)${REPH}`, 'g'), 'ई$1')
    // Signs without width look the same in any order, and twice as once.
    .replace(/([\u0941-\u0948]{1,2})(\u094dर)/g, '$2$1');
  return toLogicalOrder(glyphs)
    .replace(/([\u0901\u0902])([\u093e-\u094c]{1,2})/g, '$2$1')
    .replace(/([\u0901\u0902\u0941-\u0948])\1+/g, '$1')
    .replace(/([\u0947\u0948])\u093e/g, 'ा$1')
    .replace(PARTS, (parts) => COMPOSED[parts])
    .replace(/(?<![\u0900-\u0963])\u0903/g, ':');
}
