import { END } from '#main/language/subword/index';
import { WordPunct } from '#main/language/subword/wordpunct';
import { SPELL, STOP } from '../../marks';
import type { Sentence } from '../../packing';
import type { Lexicons } from '../architecture';

/** Whole words, with marks around the letters of each that it does not know. */
export class SpellingTokenizer extends WordPunct {
  override encodeWord(word: string): number[] {
    const id = this.idOf(word);
    return id ? [id] : [SPELL, ...this.spell(word), STOP];
  }
}

export interface Word {
  /** SPELL, if the vocabulary lacks it. */
  id: number;
  letters: number[];
  /** The place of its first token in the sentence. */
  start: number;
}

export const END_WORD: Word = { id: END, letters: [END], start: 0 };

/** The step at which each token is read: all the tokens of a spelled word share one. */
export function wordSteps(sentence: Sentence): number[] {
  let [step, spelling] = [-1, false];
  return Array.from(sentence, (id) => {
    if (!spelling) step++;
    spelling = spelling ? id !== STOP : id === SPELL;
    return step;
  });
}

/** Sees one language's ids as words made of letters. */
export class Spelling {
  /** Every letter has an id below this. */
  readonly letterCount: number;
  private readonly known: number[][] = [];

  constructor(private readonly lexicon: Lexicons['source']) {
    let count = lexicon.size;
    while (!/^.?$/su.test(lexicon.piece(count - 1))) count--;
    this.letterCount = count;
  }

  lettersOf(id: number): number[] {
    const piece = this.lexicon.piece(id);
    return (this.known[id] ??= piece ? this.lexicon.spell(piece) : [id]);
  }

  words(sentence: Sentence): Word[] {
    const words: Word[] = [];
    wordSteps(sentence).forEach((step, start) => {
      const id = sentence[start];
      if (!words[step]) words.push({ id, start, letters: id === SPELL ? [] : this.lettersOf(id) });
      else if (id !== STOP) words[step].letters.push(id);
    });
    return words;
  }
}
