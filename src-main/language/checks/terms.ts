import type { Finding, Span } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import type { Direction } from '#main/contract/models';
import { foldWords } from '../fold';
import { locateWords } from '../search';
import { quote } from './check';
import { inflectionOf, type Forms } from './inflection';

/** No term has a longer word, so no longer beginning need be looked up. */
const LONGEST_WORD = 64;
/** These put no spaces between words, so a term may stand anywhere in a run of letters. */
const UNSPACED = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

type Words = ReturnType<typeof locateWords>;

interface Entry {
  term: string;
  words: Forms[];
  /** The translations that the list allows, each as separate words and as one. */
  renderings: Map<string, Forms[][]>;
}

/** Dictionaries put synonyms between semicolons, and notes in brackets after a space. */
function synonyms(cell: string): string[] {
  return cell
    .replace(/(?<=\s)[([][^()[\]]*[)\]]/g, '')
    .split(/[;؛]/)
    .map((synonym) => synonym.trim())
    .filter((synonym) => foldWords(synonym) !== '');
}

/** An abbreviation such as "WHO" or "IT" is not the word that has its letters. */
function isAbbreviation(term: string): boolean {
  return /^\p{Lu}{2,5}$/u.test(term);
}

/** Where a run of words fits these forms, one by one. */
function spanAt(
  words: Words,
  first: number,
  run: Forms[],
  test: 'includes' | 'standsIn',
): Span | undefined {
  const last = first + run.length - 1;
  if (last >= words.length || !run.every((forms, at) => forms[test](words[first + at].word))) {
    return undefined;
  }
  return { start: words[first].span[0], end: words[last].span[1] };
}

/** Where a translation uses a term's renderings: inflected, in a compound, or as one word. */
function locateRenderings({ renderings }: Entry, target: string, words: Words): Span[] {
  const spans: Span[] = [];
  for (const [text, spellings] of renderings) {
    const start = UNSPACED.test(text) ? target.indexOf(text) : -1;
    if (start >= 0) spans.push({ start, end: start + text.length });
    for (const run of spellings) {
      for (let first = 0; first < words.length; first++) {
        const span = spanAt(words, first, run, 'standsIn');
        if (span) spans.push(span);
      }
    }
  }
  return spans;
}

/** Terms and their translations. Both may inflect; case and letter variants do not matter. */
export class TermList {
  /** By each stem of the term's first word. */
  private readonly entries = new Map<string, Set<Entry>>();

  constructor(pairs: TextPair[], { from, to }: Direction) {
    const [inSource, inTarget] = [inflectionOf(from), inflectionOf(to)];
    const known = new Map<string, Entry>();
    for (const pair of pairs) {
      const renderings = synonyms(pair.target).map((text) => {
        const words = foldWords(text).split(' ');
        const spellings = words.length > 1 ? [words, [words.join('')]] : [words];
        return { text, spellings: spellings.map((spelling) => spelling.map(inTarget)) };
      });
      for (const term of renderings.length > 0 ? synonyms(pair.source) : []) {
        const folded = foldWords(term);
        const key = isAbbreviation(term) ? term : folded;
        const words = folded.split(' ').map(inSource);
        const entry: Entry = known.get(key) ?? { term, words, renderings: new Map() };
        known.set(key, entry);
        for (const { text, spellings } of renderings) entry.renderings.set(text, spellings);
        for (const stem of words[0].stems) {
          this.entries.set(stem, (this.entries.get(stem) ?? new Set<Entry>()).add(entry));
        }
      }
    }
  }

  /** The terms of a source that its translation misses, and where it has the others. */
  check({ source, target }: TextPair): { misses: Finding[]; used: Span[] } {
    const found = this.find(source);
    const words = found.size > 0 ? locateWords(target) : [];
    const misses: Finding[] = [];
    const used = [...found].flatMap(([entry, spans]) => {
      const located = locateRenderings(entry, target, words);
      if (located.length > 0) return located;
      const allowed = [...entry.renderings.keys()].map(quote).join(' or ');
      const message = `${quote(entry.term)} should be ${allowed}.`;
      misses.push({ kind: 'term', message, source: spans, target: [] });
      return [];
    });
    return { misses, used };
  }

  /** Where terms overlap, the first and longest counts. */
  private find(source: string): Map<Entry, Span[]> {
    const found = new Map<Entry, Span[]>();
    const words = this.entries.size > 0 ? locateWords(source) : [];
    for (let first = 0; first < words.length; first++) {
      for (const entry of this.beginningWith(words[first].word)) {
        const span = spanAt(words, first, entry.words, 'includes');
        if (!span) continue;
        if (isAbbreviation(entry.term) && !source.startsWith(entry.term, span.start)) continue;
        found.set(entry, (found.get(entry) ?? []).concat(span));
        first += entry.words.length - 1;
        break;
      }
    }
    return found;
  }

  /** Entries whose first word may be a form of this one: the longest, then the exact, first. */
  private beginningWith(word: string): Entry[] {
    const found: Entry[] = [];
    for (let length = Math.min(word.length, LONGEST_WORD); length > 0; length--) {
      found.push(...(this.entries.get(word.slice(0, length)) ?? []));
    }
    const merit = ({ words }: Entry): number =>
      2 * words.length + Number(words[0].stems[0] === word);
    return found.sort((a, b) => merit(b) - merit(a));
  }
}
