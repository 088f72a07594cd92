import { nameOf } from '#main/language/language-names';

/** Which of the project's languages: its first or its second. */
export type Side = 0 | 1;

/** What a column's heading or key says. `other` is a language that the project does not have. */
export type Meaning = Side | 'source' | 'target' | 'other' | 'generic';

const ROLES: [Meaning, RegExp][] = [
  ['source', /^(source|src|original|msgid|input)$/],
  ['target', /^(target|tgt|trg|translation|translated|msgstr|output|reference)$/],
];
const GENERIC =
  /^(text|sentence|segment|phrase|string|line|word|headword|term|meaning|gloss|definition|language|lang|column|col|id|no|key|in)s?$/;
/** Names in common use that the Unicode locale data does not give. */
const OTHER_NAMES = {
  bengali: 'bn',
  sorani: 'ckb',
  kurmanji: 'kmr',
  farsi: 'fa',
  oriya: 'or',
  quenya: 'qya',
};
const WORD = /[\p{L}\p{M}]+/gu;
/** A word with any script or region after it, as in en-US and npi_Deva. */
const TAG_IN_NAME = /[\p{L}\p{M}]+(?:[-_](?:[A-Z]{2}|[A-Z][a-z]{3})(?!\p{L}))?/gu;

function toLocale(label: string): Intl.Locale | undefined {
  try {
    return new Intl.Locale(label.trim().replaceAll('_', '-'));
  } catch {
    return undefined;
  }
}

/** From 0 (another language) to 4 (the same tag). `EN`, `eng` and `en_GB` are all English. */
export function closeness(label: string, tag: string): number {
  if (label.toLowerCase() === tag.toLowerCase()) return 4;
  const [given, wanted] = [toLocale(label), toLocale(tag)];
  if (!given?.language || given.language !== wanted?.language) return 0;
  const [full, fullWanted] = [given.maximize(), wanted.maximize()];
  if (full.script !== fullWanted.script) return wanted.script ? 0 : 1;
  return full.region === fullWanted.region ? 3 : 2;
}

/** The English names of the languages that have two-letter codes. */
function worldNames(): [string, string][] {
  const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  return letters
    .flatMap((first) => letters.map((second) => first + second))
    .flatMap((code): [string, string][] => {
      const name = names.of(code);
      return name ? [[name.toLowerCase(), code]] : [];
    });
}

/** Reads codes, headings and file names in the light of a project's two languages. */
export class LanguageLabels {
  private readonly codesByName = new Map(Object.entries(OTHER_NAMES));
  private world?: Set<string>;

  constructor(readonly languages: string[]) {
    for (const tag of languages) {
      const [base] = tag.split('-');
      for (const inLanguage of ['en', ...languages]) {
        const name = nameOf(base, inLanguage);
        if (name) this.codesByName.set(name.toLowerCase(), base);
      }
    }
  }

  /** For a code or a name. Between en-US and en-GB, only the nearer one counts. */
  sideOf(label: string): Side | undefined {
    const code = this.codesByName.get(label.toLowerCase()) ?? label;
    const [first, second] = this.languages.map((tag) => closeness(code, tag));
    return first === second ? undefined : first > second ? 0 : 1;
  }

  /** Understands `ne`, `Nepali (Nepal)`, `source_text` and `English sentence`. */
  meaningOf(heading: string): Meaning | undefined {
    const label = heading.trim();
    if (!label || label.length > 60) return undefined;
    const whole = this.sideOf(label) ?? this.wordMeaning(label.toLowerCase());
    if (whole !== undefined) return whole;
    const meanings = (text: string): (Meaning | undefined)[] =>
      (text.toLowerCase().match(WORD) ?? []).map((word) => this.wordMeaning(word));
    const outside = meanings(label.replace(/[([].*/, '').replace(/_[ab]$/i, ''));
    if (outside.length === 0 || outside.includes(undefined) || /[.?!]$/.test(label))
      return undefined;
    const all = [...outside, ...meanings(label)];
    if (all.includes(0) && all.includes(1)) return 'generic';
    return (
      ([0, 1, 'other', 'source', 'target'] as const).find((meaning) => all.includes(meaning)) ??
      'generic'
    );
  }

  /**
   * The language that a file's name or folder gives, as in `news.en-ne.ne` or `en/news.txt`, and
   * the name without it. `source` and `target` stand for the first and the second, if `roles`.
   */
  inFileName(name: string, roles = false): { side: Side; stem: string } | undefined {
    const words = [...name.matchAll(TAG_IN_NAME)].flatMap(({ 0: text, index }) => {
      const role = roles ? ROLES.findIndex(([, pattern]) => pattern.test(text.toLowerCase())) : -1;
      const side = this.sideOf(text) ?? (role < 0 ? undefined : (role as Side));
      return side === undefined ? [] : { side, start: index, end: index + text.length };
    });
    // In `en-ne` the two codes name the pair, not the file's own language.
    const joined = (a?: (typeof words)[0], b?: (typeof words)[0]): boolean =>
      !!a && !!b && a.side !== b.side && /^[-_2]$/.test(name.slice(a.end, b.start));
    const own = words.findLast(
      (word, at) => !joined(words[at - 1], word) && !joined(word, words[at + 1]),
    );
    return own && { side: own.side, stem: name.slice(0, own.start) + name.slice(own.end) };
  }

  private wordMeaning(word: string): Meaning | undefined {
    const side = this.sideOf(word);
    if (side !== undefined) return side;
    if (GENERIC.test(word)) return 'generic';
    const role = ROLES.find(([, pattern]) => pattern.test(word));
    if (role) return role[0];
    return this.isLanguage(word) ? 'other' : undefined;
  }

  /** Whether a word is the two-letter code or the English name of any language. */
  isLanguage(word: string): boolean {
    this.world ??= new Set([...worldNames().flat(), ...Object.entries(OTHER_NAMES).flat()]);
    return this.world.has(word.toLowerCase().replace(/^([a-z]{2,3})[-_][a-z]{2}$/, '$1'));
  }
}
