/**
 * Language identification with nothing but the corpus. A side's lines are split into its own
 * language and a stranger, by hard EM from the oddest lines. A topic does not survive as a
 * stranger, because it shares the little words of the language.
 */
import { BEST_SCORE } from '#main/contract/cleaning';
import { sum } from '../sum';
import { splitWords } from '../words';
import { hashWord, type Line } from './line';
import { toScore } from './scale';
import { clamp } from '../statistics';
import { WordModel } from './word-model';

const MAX_LINES = 12_000;
const MAX_WORDS_PER_LINE = 40;
const MAX_CACHED_WORDS = 300_000;
/** Fewer words than this say nothing about a language. */
const MIN_WORDS = 1000;
const ROUNDS = 8;
/** The share of lines that the search for a stranger starts from. */
const ODDEST = 0.04;
/** The odd lines are those with the fewest of the commonest words, which make up this share. */
const COMMON = 0.45;
/** In nats: no single word, such as a name, outweighs the rest of its line. */
const STRONGEST_WORD = 4;
/** A stranger counts as a language if it has so many distinct words and shares so few. */
const MIN_STRANGER_WORDS = 80;
const MOST_SHARED = 0.5;
/** The share of a stranger's words that may stand on the other side too. */
const MOST_REPEATED = 0.15;
/** Shorter lines, such as labels, lack the little words even of their own language. */
const SENTENCE = 5;
/** In nats a word: less is asked of a line in a language that the corpus is known to hold. */
const CONFIRMED = 1.6;

function wordsOf({ prose }: Line): string[] {
  const words = splitWords(prose.slice(0, 20 * MAX_WORDS_PER_LINE).toLowerCase());
  return words.filter((word) => word.charCodeAt(0) > 0x39).slice(0, MAX_WORDS_PER_LINE);
}

function isAlsoIn(other: Line, word: string): boolean {
  return other.words.includes(hashWord(word));
}

function countWords(lines: string[][]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const words of lines) {
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  return counts;
}

function cached(measure: (word: string) => number): (word: string) => number {
  const cache = new Map<string, number>();
  return (word) => {
    let value = cache.get(word);
    if (value === undefined) {
      if (cache.size >= MAX_CACHED_WORDS) cache.clear();
      cache.set(word, (value = measure(word)));
    }
    return value;
  };
}

function limited(nats: number): number {
  return clamp(nats, -STRONGEST_WORD, STRONGEST_WORD);
}

function contrast(own: WordModel, rival: WordModel): (word: string) => number {
  return cached((word) => limited(rival.logProbability(word) - own.logProbability(word)));
}

/** The mean over the words, shrunk towards 0 for a short line. */
function lean(words: string[], measure: (word: string) => number): number {
  let sum = 0;
  for (const word of words) sum += measure(word);
  return sum / (words.length + 2);
}

/** The commonest words, which together make up `share` of the text. */
function commonestWords(counts: Map<string, number>, share: number): Set<string> {
  const common = new Set<string>();
  let left = share * sum(counts.values());
  for (const [word, count] of [...counts].sort((first, second) => second[1] - first[1])) {
    if (left <= 0) break;
    common.add(word);
    left -= count;
  }
  return common;
}

/** Two languages lack each other's commonest words. Two topics do not. */
function areTwoLanguages(lines: string[][], foreign: boolean[]): boolean {
  const sides = [false, true].map((side) => lines.filter((_, line) => foreign[line] === side));
  const sentences = sides.map((side) => side.filter((words) => words.length >= SENTENCE));
  const [ownShare, strangerShare] = sentences.map(
    ({ length }, side) => length / sides[side].length,
  );
  if (strangerShare < Math.min(0.15, 0.5 * ownShare)) return false;
  const [own, stranger] = sentences.map(countWords);
  const shareOf = (words: Set<string>, counts: Map<string, number>): number =>
    sum(Array.from(words, (word) => counts.get(word) ?? 0)) / sum(counts.values());
  const lacks = (first: Map<string, number>, second: Map<string, number>): number => {
    const words = commonestWords(first, 0.3);
    return shareOf(words, second) / shareOf(words, first);
  };
  return (
    stranger.size >= MIN_STRANGER_WORDS && lacks(own, stranger) + lacks(stranger, own) < MOST_SHARED
  );
}

/** A catalogue's lines lack the little words too, but the other side repeats their names. */
function areNames(lines: string[][], facing: Map<string[], Line>): boolean {
  const repeated = lines.flatMap((words) =>
    words.filter((word) => isAlsoIn(facing.get(words) as Line, word)),
  );
  return repeated.length > MOST_REPEATED * lines.flat().length;
}

interface Split {
  own: WordModel;
  foreign: boolean[];
  /** How much likelier each word is in the stranger, in nats. */
  measure: (word: string) => number;
  isLanguage: boolean;
}

function split(lines: string[][], oddness: (word: string) => number): Split {
  const odd = lines.map((words) => lean(words, oddness));
  const limit = Float64Array.from(odd).sort()[Math.floor(lines.length * (1 - ODDEST))];
  let foreign = odd.map((value) => value > limit);
  for (let round = 1; ; round++) {
    const ownWords = countWords(lines.filter((_, line) => !foreign[line]));
    const strangerWords = countWords(lines.filter((_, line) => foreign[line]));
    const own = new WordModel(ownWords);
    const measure = contrast(own, new WordModel(strangerWords));
    // The stranger starts small and so fits its own lines badly: at first it gets the benefit.
    const next = lines.map((words) => lean(words, measure) > (round <= 2 ? -0.3 : 0));
    const moved = next.filter((value, line) => value !== foreign[line]).length;
    if (round === ROUNDS || (round > 2 && moved <= 0.001 * lines.length)) {
      const minority = 2 * foreign.filter(Boolean).length < lines.length;
      const isLanguage = minority && areTwoLanguages(lines, foreign);
      return { own, foreign, measure, isLanguage };
    }
    foreign = next;
  }
}

export class LanguageProfile {
  private readonly own: WordModel;
  private readonly rivals: ((word: string) => number)[] = [];
  private readonly informed: boolean;

  /** `sample` holds distinct lines in random order, each with its other side. */
  constructor(sample: [line: Line, other: Line][]) {
    const facing = new Map(
      sample.slice(0, MAX_LINES).map(([line, other]) => [wordsOf(line), other]),
    );
    let lines = [...facing.keys()];
    const counts = countWords(lines);
    this.informed = sum(counts.values()) >= MIN_WORDS;
    const all = (this.own = new WordModel(counts));
    const common = commonestWords(counts, COMMON);
    // A distant language stands out by its spelling, and a close one by its little words.
    const starts = [
      cached((word) => -all.logProbability(word) / (word.length + 1)),
      (word: string) => COMMON - Number(common.has(word)),
    ];
    for (const oddness of starts) {
      const { own, foreign, measure, isLanguage } = split(lines, oddness);
      const strangers = lines.filter((_, line) => foreign[line]);
      if (!isLanguage || areNames(strangers, facing)) continue;
      this.own = own;
      this.rivals.push((word) => measure(word) + CONFIRMED);
      lines = lines.filter((_, line) => !foreign[line]);
    }
    // A stray line in any other language fits the bare letter frequencies as well as the model.
    const { own } = this;
    this.rivals.push(
      cached((word) => limited(own.logProbability(word, 1) - own.logProbability(word))),
    );
  }

  /** Also tells this language from the one on the other side of the corpus. */
  contrastWith(other: LanguageProfile): void {
    this.rivals.push(contrast(this.own, other.own));
  }

  /** 50 where the words lean neither way. Words that the other side also has are not counted. */
  score(line: Line, other: Line): number {
    if (!this.informed) return BEST_SCORE;
    const words = wordsOf(line).filter((word) => !isAlsoIn(other, word));
    const worst = Math.max(...this.rivals.map((measure) => lean(words, measure)));
    return toScore(50 - (50 * worst) / STRONGEST_WORD);
  }
}
