/** What the steps need to know of a language. */
export interface WritingSystem {
  /** The primary subtag, such as `ne`. */
  language: string;
  /** Devanagari or Bengali, the scripts whose letters have rules here. */
  indicLetters: boolean;
  /** Any of the scripts of South Asia, which take the Indic tokeniser. */
  indic: boolean;
  sorani: boolean;
  cased: boolean;
  /** The code point of the script's own zero, if it has one. */
  zero?: number;
}

const INDIC_ZEROS: Partial<Record<string, number>> = {
  Deva: 0x966,
  Beng: 0x9e6,
  Guru: 0xa66,
  Gujr: 0xae6,
  Orya: 0xb66,
  Taml: 0xbe6,
  Telu: 0xc66,
  Knda: 0xce6,
  Mlym: 0xd66,
  Olck: 0x1c50,
  Mtei: 0xabf0,
};
const OTHER_ZEROS: Partial<Record<string, number>> = {
  Arab: 0x660,
  Thai: 0xe50,
  Laoo: 0xed0,
  Tibt: 0xf20,
  Mymr: 0x1040,
  Khmr: 0x17e0,
};
const PERSIAN_ZERO = 0x6f0;
const WITH_PERSIAN_DIGITS = ['fa', 'ur', 'ps', 'ks', 'pa'];
const CASED_SCRIPTS = ['Latn', 'Cyrl', 'Grek', 'Armn', 'Adlm'];

/** A language of unknown script gets the steps that leave other scripts alone. */
export function writingSystem(tag: string): WritingSystem {
  const { language, script } = new Intl.Locale(tag).maximize();
  if (!script) return { language, indicLetters: true, indic: false, sorani: false, cased: true };
  const arabic = script === 'Arab';
  return {
    language,
    indicLetters: script === 'Deva' || script === 'Beng',
    indic: script in INDIC_ZEROS,
    sorani: arabic && (language === 'ckb' || language === 'ku'),
    cased: CASED_SCRIPTS.includes(script),
    zero:
      arabic && WITH_PERSIAN_DIGITS.includes(language)
        ? PERSIAN_ZERO
        : (INDIC_ZEROS[script] ?? OTHER_ZEROS[script]),
  };
}
