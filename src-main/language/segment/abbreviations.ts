const words = (list: string): ReadonlySet<string> => new Set(list.trim().split(/\s+/));

/** These stand before what they describe, so they do not end a sentence. */
const LEADING = words(`
  mr mrs ms mx messrs dr drs prof rev hon rt fr gov sen pres supt lt col maj capt sgt cpl brig cmdr
  adm asst assoc smt shri mt ft vs v cf viz e.g i.e approx esp incl excl resp rs nrs inr tk
  डा डॉ प्रा प्रो श्री सुश्री पं स्व इ ई इन्जि इं कु चि मो रु रू नं सं वि नि लि जि गा पा मा सा
  पृ क्र ले ज अनु उदा प्र स्था लो टे फो मि कि से ग्रा कृ
  ড ডা ডঃ মি মো মোছা মোসা প্রফে অধ্যা নং পৃ খ্রি
  پ د
`);

/** Also ordinary words, so they count only before a number: "No. 5" against "He said no." */
const BEFORE_NUMBER = words(`
  no nos nr art arts sec secs sect ch chap cl para paras fig figs tab eq vol vols p pp pg ed op ref
  reg sch ver tel ext ca c re est min max gen ex ps matt
  jan feb mar apr jun jul aug sep sept oct nov dec
`);

/** These may also end a sentence: "pens, ink, etc. The rest". */
const TRAILING = words(`
  etc inc ltd pvt co corp bros jr sr st ave rd dept univ govt al ph.d spp ibid
`);

const LEADING_BY_LANGUAGE: Partial<Record<string, ReadonlySet<string>>> = {
  de: words(
    'abb abs bd bzw ca dipl evtl frl geb gem ggf hr hrsg ing inkl nr sog st str vgl z zb d u',
  ),
  es: words('av avda dña dra ej ing lic núm pág sr sra sres srta sta sto ud uds'),
  fi: words('esim ks mm n nk ns prof ts vrt'),
  fr: words('av bd chap env m me mgr mlle mm mme pr st ste'),
  it: words('avv dott dott.ssa ing pag sig sig.ra'),
  nl: words('bijv blz dhr ir mevr mw'),
  pt: words('av dra eng exmo pág sr sra'),
  ru: words('акад им проф рис см стр ул'),
};

/** Latin initials as Devanagari and Bengali spell them: बी. पी. कोइराला. */
const LETTER_NAMES = words(`
  ए बी बि सी सि डी डि एफ जी एच आई आइ जे के एल एम एन ओ पी पि क्यू आर एस टी टि यू यु वी भी
  डब्ल्यू डब्लु एक्स वाई जेड
  এ বি সি ডি ই এফ জি এইচ আই জে কে এল এম এন পি কিউ আর এস টি ইউ ভি
`);

/** Spelled like an abbreviation or an initial, but far more often the last word of a sentence. */
const SENTENCE_FINAL: Partial<Record<string, ReadonlySet<string>>> = {
  fi: words('sen'),
  hi: words('भी से गा पा सा ले लो कि न आई'),
  ne: words('छ न ले'),
};

export type AbbreviationKind = 'leading' | 'beforeNumber' | 'trailing';

const INITIAL = /^(?:\p{Lu}\p{M}*|[क-ङचज-हক-হ]|[ء-يپچژگک])$/u;
const DOTTED = /^(?:\p{L}\p{M}*){1,3}(?:\.-?(?:\p{L}\p{M}*){1,2})+$/u;

export const primaryLanguage = (tag: string): string => tag.toLowerCase().split(/[-_]/)[0] ?? '';

/** How `word`, given without its final full stop, behaves before one. */
export function abbreviationKind(word: string, language: string): AbbreviationKind | undefined {
  const primary = primaryLanguage(language);
  const lower = word.toLowerCase();
  if (SENTENCE_FINAL[primary]?.has(lower)) return undefined;
  if (LEADING_BY_LANGUAGE[primary]?.has(lower) || LETTER_NAMES.has(word)) return 'leading';
  if (INITIAL.test(word)) return 'trailing';
  // "MS" and "DR" are acronyms; "MR" and "RS" in a line of capitals are not.
  if (LEADING.has(lower) && !/^(?:MS|ms|ft|DR|CF)$/.test(word)) return 'leading';
  if (TRAILING.has(lower)) return 'trailing';
  if (DOTTED.test(word) && !/\.[a-z]{2}$/.test(word)) return 'trailing';
  return BEFORE_NUMBER.has(lower) ? 'beforeNumber' : undefined;
}

/**
 * Whether a full stop after `word` (given with or without it) is part of the word. Pass the text
 * that follows to include those that count only before a number.
 */
export function isAbbreviation(word: string, language: string, following = ''): boolean {
  const kind = abbreviationKind(word.replace(/\.$/, ''), language);
  return kind === 'beforeNumber' ? /^\s*\p{Nd}/u.test(following) : kind !== undefined;
}
