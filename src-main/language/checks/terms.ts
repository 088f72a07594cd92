import type { Span } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import type { Direction } from '#main/contract/models';
import { foldWords } from '../fold';
import { locateWords } from '../search';
import { inflectionOf, type Inflection } from './inflection';

/** No term has a longer word, so no longer beginning need be looked up. */
const LONGEST_WORD = 64;
/** These put no spaces between words, so a term may stand anywhere in a run of letters. */
const UNSPACED = /[\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/u;

interface Entry {
  term: string;
  words: string[];
  renderings: Set<string>;
}

/** A term where it stands in a source, and the translations of it that the list allows. */
export interface TermMatch extends Span {
  term: string;
  renderings: string[];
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

/** Terms and their translations. Both may inflect; case and letter variants do not matter. */
export class TermList {
  /** By each stem of the term's first word. */
  private readonly entries = new Map<string, Set<Entry>>();
  private readonly inflection: Record<keyof TextPair, Inflection>;

  constructor(pairs: TextPair[], { from, to }: Direction) {
    this.inflection = { source: inflectionOf(from), target: inflectionOf(to) };
    const known = new Map<string, Entry>();
    for (const pair of pairs) {
      const renderings = synonyms(pair.target);
      for (const term of renderings.length > 0 ? synonyms(pair.source) : []) {
        const folded = foldWords(term);
        const key = isAbbreviation(term) ? term : folded;
        const entry = known.get(key) ?? { term, words: folded.split(' '), renderings: new Set() };
        known.set(key, entry);
        for (const rendering of renderings) entry.renderings.add(rendering);
        for (const stem of this.inflection.source.stems(entry.words[0])) {
          this.entries.set(stem, (this.entries.get(stem) ?? new Set<Entry>()).add(entry));
        }
      }
    }
  }

  /** The terms in a source, in order. Where they overlap, the first and longest counts. */
  find(source: string): TermMatch[] {
    if (this.entries.size === 0) return [];
    const located = locateWords(source);
    const matches: TermMatch[] = [];
    for (let first = 0; first < located.length; first++) {
      const { word, span } = located[first];
      const [entry] = this.beginningWith(word)
        .filter(({ term }) => !isAbbreviation(term) || source.startsWith(term, span[0]))
        .filter(({ words }) =>
          words.every((base, at) =>
            this.inflection.source.isForm(located.at(first + at)?.word ?? '', base),
          ),
        )
        .sort((a, b) => b.words.length - a.words.length);
      if (!entry) continue;
      first += entry.words.length - 1;
      const { term, renderings } = entry;
      matches.push({
        start: span[0],
        end: located[first].span[1],
        term,
        renderings: [...renderings],
      });
    }
    return matches;
  }

  /** Where a translation uses a rendering: inflected, in a compound, or written as one word. */
  locate(target: string, rendering: string): Span | undefined {
    const exact = UNSPACED.test(rendering) ? target.indexOf(rendering) : -1;
    if (exact >= 0) return { start: exact, end: exact + rendering.length };
    const located = locateWords(target);
    const words = foldWords(rendering).split(' ');
    for (const spelling of words.length > 1 ? [words, [words.join('')]] : [words]) {
      const first = located.findIndex((_, start) =>
        spelling.every((base, at) =>
          this.inflection.target.holds(located.at(start + at)?.word ?? '', base),
        ),
      );
      if (first < 0) continue;
      return { start: located[first].span[0], end: located[first + spelling.length - 1].span[1] };
    }
    return undefined;
  }

  /** Entries whose first word may be a form of this one, those spelled exactly so first. */
  private beginningWith(word: string): Entry[] {
    const found: Entry[] = [];
    for (let length = Math.min(word.length, LONGEST_WORD); length > 0; length--) {
      found.push(...(this.entries.get(word.slice(0, length)) ?? []));
    }
    return found.sort((a, b) => Number(b.words[0] === word) - Number(a.words[0] === word));
  }
}
