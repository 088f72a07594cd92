import { foldKey } from '../fold';
import { primaryLanguage } from '../segment/abbreviations';

interface Grammar {
  /** Endings of a dictionary form that inflection replaces. */
  dropped: string;
  /** What may follow a stem, up to three in a row. */
  endings: string;
}

/** Model-written. They need not be whole: a long stem is recognised in a translation without them. */
const GRAMMARS: Partial<Record<string, Grammar>> = {
  de: { dropped: 'en e', endings: 'e n en s es er em t st' },
  ne: {
    dropped: 'नु ो ा ी',
    endings:
      'हरू हरु ले लाई को का की मा बाट सँग देखि सम्म द्वारा भित्र माथि तिर मै कै ै ो ा ी े ेको ेका ेर नु न ने छ छन् दा दै यो होस्',
  },
  hi: { dropped: 'ना ा ी ू', endings: 'ा े ी ू ों ें ओं एँ ियाँ ियों ुओं ना ने नी ता ते ती कर या ए' },
  bn: { dropped: 'া', endings: 'া টি টা গুলি গুলো রা দের ের র কে তে ে য় য়ের ই ও' },
  ckb: { dropped: 'ن', endings: 'ەکە کە ەکان کان ان یان ێک یەک ی ە یە دا ەوە یش م ت مان تان ن' },
};
/** Their stems change as well: kaupunki, kaupungin. */
const ALTERNATING = new Set('fi et se hu lv lt pl cs sk sl hr sr ru uk bg el la is qya'.split(' '));
/** A stem this long seldom begins another word by chance. */
const DISTINCT_STEM = 4;
const LONGEST_UNKNOWN_ENDING = 3;

/** The forms that one word of a term may take. All words here are folded. */
export interface Forms {
  /** What every form begins with, the word itself first. */
  stems: string[];
  /** Whether a word is one of them, with a known or short ending. */
  includes(word: string): boolean;
  /** The same, or a compound or a derivative. For translations, where the term is expected. */
  standsIn(word: string): boolean;
}

/** How the words of a language change. */
export type Inflection = (base: string) => Forms;

function alternatives(list: string): string {
  return list.split(' ').map(foldKey).join('|');
}

function englishForms(base: string): string[] {
  if (base.length < 3) return [base, `${base}s`];
  const plural = base.replace(/(s|x|z|ch|sh|o)$/, '$1e').replace(/([^aeiou])y$/, '$1ie');
  const irregular = base
    .replace(/man$/, 'men')
    .replace(/child$/, '$&ren')
    .replace(/fe?$/, 'ves');
  // "car" gives "carred", not "cared".
  const verb = base
    .replace(/e$/, '')
    .replace(/^[^aeiou]*[aeiou]([^aeiouwxy])$/, (whole, last) =>
      whole === base ? whole + last : whole,
    );
  const past = `${verb.replace(/([^aeiou])y$/, '$1i')}ed`;
  const doubled = base + base.slice(-1);
  return [
    base,
    `${base}s`,
    `${plural}s`,
    irregular,
    past,
    `${verb}ing`,
    `${doubled}ed`,
    `${doubled}ing`,
  ];
}

function inflectEnglish(base: string): Forms {
  const forms = englishForms(base);
  const includes = (word: string): boolean => forms.includes(word);
  const stems = [base, base.replace(/(?<=..)(?:man|fe|[efy])$/, ''), base.replace(/man$/, 'men')];
  return { stems, includes, standsIn: includes };
}

/** German plurals and comparatives gain an umlaut: Haus, Häuser. */
function withUmlaut(stem: string): string {
  return stem.replace(/([aou])(u?[^\u0308aeiou]*(?:e[lnr])?)$/, '$1\u0308$2');
}

export function inflectionOf(tag: string): Inflection {
  const language = primaryLanguage(tag);
  if (language === 'en') return inflectEnglish;
  const grammar = GRAMMARS[language];
  let dropped = /(?<=...)[aeiouyаеиоыя]\p{M}?$|(?<=..)\p{Mc}$/u;
  if (ALTERNATING.has(language)) dropped = /(?<=....)(?:\P{M}\p{M}*){1,2}$|(?<=...)[aeiouаоя]$/u;
  if (grammar) dropped = new RegExp(`(?<=..)(?:${alternatives(grammar.dropped)})$`, 'u');
  const endings = grammar && new RegExp(`^(?:${alternatives(grammar.endings)}){1,3}$`, 'u');

  const isEnding = (ending: string, stem: string): boolean =>
    endings?.test(ending) ??
    (stem.length >= DISTINCT_STEM - 1 &&
      ending.length <= Math.min(LONGEST_UNKNOWN_ENDING, stem.length - 2));
  return (base) => {
    const plain = [base, base.replace(dropped, '')];
    const stems = language === 'de' ? [...plain, ...plain.map(withUmlaut)] : plain;
    const includes = (word: string): boolean =>
      word === base ||
      stems.some((stem) => word.startsWith(stem) && isEnding(word.slice(stem.length), stem));
    const standsIn = (word: string): boolean =>
      includes(word) || stems.some((stem) => stem.length >= DISTINCT_STEM && word.includes(stem));
    return { stems, includes, standsIn };
  };
}
