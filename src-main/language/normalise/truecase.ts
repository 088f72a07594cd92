import type { Truecaser } from '#main/contract/normalisation';
import { isAbbreviation } from '../segment/index';
import { MASK, type Transform } from './protected';

/** These bound a model's manifest; the rarest entries go first. */
const MAX_FORMS = 100_000;
const MAX_PHRASES = 30_000;

/** A clitic keeps its apostrophe, so that the "t" of "don't" is not the letter T. */
const WORD = /(?:(?<=\p{L})['’])?[\p{L}\p{M}\p{N}]+/gu;
const SENTENCE_END = /[.!?]['"’”»)\]]{0,3}\s/;
const OPENING_QUOTE = /[,:]\s['"‘“„«]/;
const LEADING_PLACEHOLDER = new RegExp(`${MASK}\\s`);

/** A capital says nothing about a word that opens a sentence or a quotation. */
type Place = 'sentence' | 'quotation' | 'inside';

interface Word {
  text: string;
  at: number;
  place: Place;
}

function findWords(text: string, language: string): Word[] {
  const words: Word[] = [];
  let end = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const gap = text.slice(end, index);
    const previous = words.at(-1)?.text;
    let place: Place = 'inside';
    if (previous === undefined) {
      if (!LEADING_PLACEHOLDER.test(gap)) place = 'sentence';
    } else if (gap.length > 1) {
      // "e.g. this": a lone letter before a full stop ends an abbreviation.
      const shortened =
        gap[0] === '.' && (previous.length === 1 || isAbbreviation(previous, language, word));
      if (OPENING_QUOTE.test(gap)) place = 'quotation';
      else if (SENTENCE_END.test(gap) && !shortened && !gap.startsWith('..')) place = 'sentence';
    }
    words.push({ text: word, at: index, place });
    end = index + word.length;
  }
  return words;
}

function replaceWords(text: string, words: Word[], forms: string[]): string {
  let result = '';
  let end = 0;
  words.forEach((word, index) => {
    if (forms[index] === word.text) return;
    result += text.slice(end, word.at) + forms[index];
    end = word.at + word.text.length;
  });
  return result + text.slice(end);
}

const hasDotlessI = (language: string): boolean => language === 'tr' || language === 'az';

export function lowerCaser(language: string): Transform {
  return hasDotlessI(language)
    ? (text) => text.toLocaleLowerCase(language)
    : (text) => text.toLowerCase();
}

function capitalise(word: string, language: string): string {
  const [first] = word;
  const capital = hasDotlessI(language) ? first.toLocaleUpperCase(language) : first.toUpperCase();
  return capital + word.slice(first.length);
}

/** Counts the spellings of each lower-cased key. */
class Tally {
  readonly spellings = new Map<string, Map<string, number>>();

  add(key: string, spelling: string, weight = 1): void {
    let counts = this.spellings.get(key);
    if (!counts) this.spellings.set(key, (counts = new Map<string, number>()));
    counts.set(spelling, (counts.get(spelling) ?? 0) + weight);
  }

  /** Each key's commonest spelling, commonest first. A tie goes to lower case. */
  winners(): { key: string; spelling: string; count: number }[] {
    return [...this.spellings]
      .map(([key, counts]) => {
        let best = { key, spelling: key, count: counts.get(key) ?? 0 };
        for (const [spelling, count] of counts) {
          if (count > best.count) best = { key, spelling, count };
        }
        return best;
      })
      .sort((a, b) => b.count - a.count);
  }
}

/** Enough to remember a name that was only ever seen first, but outweighed by any real evidence. */
const OPENING_WEIGHT = 1e-6;

/**
 * Learns each word's usual case, and the two-word phrases that depart from it ("New York"):
 * a small form of Lita et al. 2003.
 */
export function learnTruecaser(texts: string[], language: string): Truecaser {
  const lower = lowerCaser(language);
  const single = new Tally();
  const capitalLead = { sentence: 0, quotation: 0 };
  for (const text of texts) {
    for (const { text: word, place } of findWords(text, language)) {
      const key = lower(word);
      if (key === word.toUpperCase()) continue;
      single.add(key, word, place === 'inside' ? 1 : OPENING_WEIGHT);
      if (place !== 'inside') capitalLead[place] += key === word ? -1 : 1;
    }
  }
  const forms = single.winners().slice(0, MAX_FORMS);
  const usual = new Map(forms.map(({ key, spelling }) => [key, spelling]));
  const varies = (key: string): boolean =>
    [...(single.spellings.get(key)?.values() ?? [])].filter((count) => count >= 1).length > 1;
  const varying = new Set([...usual.keys()].filter(varies));

  const double = new Tally();
  for (const text of texts) {
    const words = findWords(text, language);
    const keys = words.map((word) => lower(word.text));
    for (let index = 1; index < words.length; index++) {
      const [first, second] = [words[index - 1], words[index]];
      if (first.place !== 'inside' || second.place !== 'inside') continue;
      if (!varying.has(keys[index - 1]) && !varying.has(keys[index])) continue;
      double.add(`${keys[index - 1]} ${keys[index]}`, `${first.text} ${second.text}`);
    }
  }
  const wordByWord = (key: string): string =>
    key.replace(/\S+/g, (word) => usual.get(word) ?? word);
  return {
    forms: forms.map(({ spelling }) => spelling),
    phrases: double
      .winners()
      .filter(({ key, spelling, count }) => count > 1 && spelling !== wordByWord(key))
      .slice(0, MAX_PHRASES)
      .map(({ spelling }) => spelling),
    capitalisesSentences: capitalLead.sentence > 0,
    capitalisesQuotations: capitalLead.quotation > 0,
  };
}

export interface Casing {
  /** Gives the first word of each sentence the case it has elsewhere, as Moses does. */
  truecase: Transform;
  /** Undoes `truecase`. */
  capitalise: Transform;
  /** Restores the capitals of lower-cased text. */
  recase: Transform;
}

export function createCasing(model: Truecaser, language: string): Casing {
  const lower = lowerCaser(language);
  const usual = new Map(model.forms.map((form) => [lower(form), form]));
  const phrases = new Map(model.phrases.map((phrase) => [lower(phrase), phrase.split(' ')]));
  const capitalised = {
    sentence: model.capitalisesSentences,
    quotation: model.capitalisesQuotations,
    inside: false,
  };
  // A word with a capital of its own, such as iPhone, is left as it is.
  const opened = (form: string, { place }: Word): string =>
    capitalised[place] && form === lower(form) ? capitalise(form, language) : form;
  const wordwise =
    (choose: (words: Word[]) => string[]): Transform =>
    (text) => {
      const words = findWords(text, language);
      return replaceWords(text, words, choose(words));
    };

  return {
    truecase: wordwise((words) =>
      words.map(({ text, place }) => {
        if (!capitalised[place]) return text;
        const key = lower(text);
        return usual.get(key) === key && text === capitalise(key, language) ? key : text;
      }),
    ),
    capitalise: wordwise((words) => words.map((word) => opened(word.text, word))),
    recase: wordwise((words) => {
      const plain = words.map(({ text }) => usual.get(text) ?? text);
      const forms = [...plain];
      for (let index = 1; index < words.length; index++) {
        const phrase = phrases.get(`${words[index - 1].text} ${words[index].text}`);
        if (!phrase || words[index].place !== 'inside') continue;
        if (phrase[0] !== plain[index - 1]) forms[index - 1] = phrase[0];
        forms[index] = phrase[1];
      }
      return forms.map((form, index) => opened(form, words[index]));
    }),
  };
}
