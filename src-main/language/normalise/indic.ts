import type { Transform } from './protected';

/** Letters with a nukta built in, which also have a two-character spelling. */
const WITH_NUKTA = '\u0929\u0931\u0934\u0958-\u095F\u09DC\u09DD\u09DF';

const SPELLINGS: Record<string, string> = {
  // Vowels typed in parts that look like one letter, as users of older fonts learned to.
  '\u0905\u093E': 'आ',
  '\u0905\u094B': 'ओ',
  '\u0905\u094C': 'औ',
  '\u0905\u093E\u0947': 'ओ',
  '\u0905\u093E\u0948': 'औ',
  '\u0906\u0947': 'ओ',
  '\u0906\u0948': 'औ',
  '\u0930\u094D\u0907': 'ई',
  '\u090F\u0947': 'ऐ',
  '\u093E\u0947': '\u094B',
  '\u093E\u0948': '\u094C',
  '\u0985\u09BE': 'আ',
  '\u09C7\u09BE': '\u09CB',
  '\u09C7\u09D7': '\u09CC',
  // Stand-ins for the danda: two unassigned code points, and a Bengali fraction sign.
  '\u09E4': '।',
  '\u09E5': '॥',
  '\u09F7': '।',
};
const LONGEST_FIRST = Object.keys(SPELLINGS).sort((a, b) => b.length - a.length);
const VARIANT = new RegExp(`${LONGEST_FIRST.join('|')}|[${WITH_NUKTA}]`, 'g');

/** Both scripts without dandas and digits, which the steps themselves write. */
const INDIC = '\u0900-\u0963\u0970-\u09E3\u09F0-\u09FF';
const BARS_FOR_DANDA = new RegExp(`(?<=[${INDIC}][)"'”’ \u200C-\u200D]{0,3})\\|+`, 'g');

/** A colon is mostly a colon (नाम: राम), so only these get the visarga it looks like. */
const ENDS_IN_VISARGA =
  'अत पुन प्राय प्रात स्वत नम क्रमश अंशत अक्षरश शब्दश अंतत अन्तत मुख्यत सामान्यत साधारणत संभवत सम्भवत ' +
  'विशेषत मूलत पूर्णत वस्तुत फलत प्रथमत প্রাত পুন স্বত';
const PREFIX_WITH_VISARGA = 'दु नि अंत अन्त मन দু নি অত অন্ত মন';
const wordAmong = (list: string): string => `(?<![${INDIC}])(?:${list.replaceAll(' ', '|')})`;
const COLON_FOR_VISARGA = new RegExp(
  `:(?:(?<=${wordAmong(ENDS_IN_VISARGA)}:)|(?<=${wordAmong(PREFIX_WITH_VISARGA)}:)(?=[क-हক-হ]))`,
  'g',
);

/** One spelling for each Devanagari and Bengali letter. Joiners stay: they choose a letter's shape. */
export function indicLetters(language: string): Transform {
  return (text) => {
    // Candra a is a letter of Marathi, and a slip for ए elsewhere.
    let result = language === 'mr' ? text : text.replaceAll('\u0972', 'ए');
    result = result.replace(VARIANT, (variant) => SPELLINGS[variant] ?? variant.normalize('NFD'));
    if (result.includes('|')) {
      result = result.replace(BARS_FOR_DANDA, (bars) => '।'.repeat(bars.length));
    }
    if (result.includes(':')) {
      result = result.replace(COLON_FOR_VISARGA, (_, at: number, whole: string) =>
        whole[at - 1] < '\u0980' ? '\u0903' : '\u0983',
      );
    }
    return result;
  };
}
