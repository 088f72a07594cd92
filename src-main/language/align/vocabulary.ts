import { foldWords } from '../fold';
import { findNumbers } from '../numbers';
import { forEachWord } from '../words';
import { LONGEST_SOUND, soundOf } from './sounds';

/** The kinds of key that both languages may share. Each has its own chance of doing so. */
export const KINDS = ['number', 'mark', 'stem', 'short stem', 'sound', 'short sound'] as const;
export type Kind = (typeof KINDS)[number];

/** Two keys to a token: its stem, then its sound or `NO_KEY`. */
export type Tokens = number[];
export const NO_KEY = 0;

const STEM_LENGTH = 5;
/** Comparing two sentences costs the product of their lengths, so the rest is not compared. */
const MAX_TOKENS = 300;

/** The orders in which clauses are lettered: the third is (c), (ग), (গ), (ج) or (в). */
const ALPHABETS = [
  'abcdefghijklmnopqrstuvwxyz',
  'कखगघङचछजझञटठडढणतथदधनपफबभमय',
  'কখগঘঙচছজঝঞটঠডঢণতথদধনপফবভময',
  'ابجدهوزحطیکلمن',
  'абвгдежзиклмн',
  'αβγδε',
];

const MARKS = [
  '.।॥۔。',
  '?؟？',
  '!！',
  ':：',
  ';؛；',
  ',،，、',
  '([',
  ')]',
  '"«»“”„',
  '%٪',
  '/',
  '–—',
];
const MARK_OF = new Map(
  MARKS.flatMap((marks) => Array.from(marks, (mark): [string, string] => [mark, marks[0]])),
);
const LABEL = String.raw`(?<=^|\( ?)(\p{L})(?= ?\))`;
const FIGURES = String.raw`(\p{Nd}+(?:[.,'’٬٫ \u00a0\u2009\u202f]\p{Nd}+){0,20})`;
const MARK = `[${MARKS.join('').replace(']', '\\]')}]`;
const SPECIAL = new RegExp(`${LABEL}|${FIGURES}|${MARK}`, 'gu');

/** One spelling for a punctuation mark of any script, or nothing for any other character. */
export function plainMark(character: string): string | undefined {
  return MARK_OF.get(character);
}

function plainWord(word: string): string {
  return foldWords(word).replace(/[\u0300-\u036f]/g, '');
}

/** Numbers the keys of both languages together, so that a shared key has one number. */
export class Vocabulary {
  /** By key. */
  readonly kinds: Kind[] = ['mark'];
  private readonly keys = new Map<string, number>();
  private readonly words = new Map<string, [stem: number, sound: number]>();

  tokenise(text: string): Tokens {
    const tokens: Tokens = [];
    let read = 0;
    for (const match of text.matchAll(SPECIAL)) {
      if (tokens.length >= 2 * MAX_TOKENS) break;
      this.addWords(text.slice(read, match.index), tokens);
      read = match.index + match[0].length;
      const [whole, label, figures] = match;
      if (label) this.addLabel(label, tokens);
      else if (figures) this.addNumbers(figures, tokens);
      else tokens.push(this.key(plainMark(whole) as string, 'mark'), NO_KEY);
    }
    this.addWords(text.slice(read), tokens);
    return tokens.slice(0, 2 * MAX_TOKENS);
  }

  private addWords(text: string, tokens: Tokens): void {
    forEachWord(text, (start, end) => {
      if (tokens.length >= 2 * MAX_TOKENS) return;
      const word = text.slice(start, end);
      const keys = this.words.get(word) ?? this.learnWord(word);
      tokens.push(keys[0], keys[1]);
    });
  }

  private learnWord(word: string): [number, number] {
    const plain = plainWord(word);
    const sound = soundOf(plain);
    const keys: [number, number] = [
      this.key(plain.slice(0, STEM_LENGTH), plain.length > 3 ? 'stem' : 'short stem'),
      sound ? this.key(sound, sound.length === LONGEST_SOUND ? 'sound' : 'short sound') : NO_KEY,
    ];
    this.words.set(word, keys);
    return keys;
  }

  private addLabel(letter: string, tokens: Tokens): void {
    const plain = plainWord(letter)[0];
    const place = Math.max(...ALPHABETS.map((alphabet) => alphabet.indexOf(plain)));
    if (place < 0) this.addWords(letter, tokens);
    else tokens.push(this.key(`(${place})`, 'number'), NO_KEY);
  }

  /** Decimals count apart, so that 10.30 matches 10:30. */
  private addNumbers(figures: string, tokens: Tokens): void {
    for (const number of findNumbers(figures)) {
      for (const part of number.split('.')) tokens.push(this.key(`#${part}`, 'number'), NO_KEY);
    }
  }

  private key(name: string, kind: Kind): number {
    let key = this.keys.get(name);
    if (key === undefined) {
      key = this.kinds.push(kind) - 1;
      this.keys.set(name, key);
    }
    return key;
  }
}
