import { PairIndex } from '../pair-index';
import type { Random } from '../random';
import { fromBytes, toBytes } from './bytes';
import { END, FIRST_BYTE, FIRST_PIECE, type Vocabulary } from './vocabulary';
import { splitWords, WORD } from './words';

const CACHED_PARTS = 200_000;
/** Text written without spaces has long parts, which never recur. */
const LONGEST_CACHED = 64;

/** Turns text into ids and back. What has no piece is spelled in bytes, so any string survives. */
export abstract class Tokenizer {
  abstract readonly vocabulary: Vocabulary;
  /** Cuts text into the words that no piece reaches beyond. */
  readonly pattern: RegExp = WORD;
  /** Whether any piece is more than one character. */
  hasLongPieces = false;
  private readonly characters = new PairIndex();
  /** By a character's number. */
  private readonly characterIds: number[] = [];
  private readonly texts = new Array<string>(FIRST_PIECE).fill('');
  private readonly ids = new Map<string, number>();
  private readonly cache = new Map<string, number[]>();

  get size(): number {
    return this.texts.length;
  }

  /** The text that an id stands for, with its leading space. Empty for the end mark and bytes. */
  piece(id: number): string {
    return this.texts[id];
  }

  idOf(piece: string): number | undefined {
    return this.ids.get(piece);
  }

  encode(text: string): number[] {
    return this.byParts(text, this.cache, (word) => this.encodeWord(word));
  }

  /** One of the text's possible encodings, at random. Only BPE has it. */
  sample?(text: string, dropout: number, random: Random): number[];

  decode(ids: Iterable<number>): string {
    let text = '';
    let bytes: number[] = [];
    for (const id of [...ids, END]) {
      if (id >= FIRST_BYTE && id < FIRST_PIECE) {
        bytes.push(id - FIRST_BYTE);
      } else {
        text += fromBytes(bytes) + this.texts[id];
        bytes = [];
      }
    }
    return text.startsWith(' ') ? text.slice(1) : text;
  }

  /** `word` is one match of `pattern`. */
  abstract encodeWord(word: string): number[];

  /** An id for each character, or its bytes if it has none. */
  spell(word: string): number[] {
    const ids: number[] = [];
    for (let at = 0; at < word.length; at++) {
      const point = word.codePointAt(at) as number;
      if (point > 0xffff) at++;
      const number = this.characters.find(point);
      if (number >= 0) ids.push(this.characterIds[number]);
      else for (const byte of toBytes(point)) ids.push(FIRST_BYTE + byte);
    }
    return ids;
  }

  protected addPiece(text: string): number {
    const point = text.codePointAt(0) ?? 0;
    if (text === String.fromCodePoint(point))
      this.characterIds[this.characters.add(point)] = this.size;
    else this.hasLongPieces = true;
    this.ids.set(text, this.size);
    return this.texts.push(text) - 1;
  }

  /** Applies `encodeWord` to every word, remembering the result for each part between spaces. */
  protected byParts(
    text: string,
    cache: Map<string, number[]>,
    encodeWord: (word: string) => number[],
  ): number[] {
    const ids: number[] = [];
    if (!text) return ids;
    for (const part of text.split(' ')) {
      let known = cache.get(part);
      if (!known) {
        known = [];
        for (const word of splitWords(part, this.pattern))
          for (const id of encodeWord(word)) known.push(id);
        if (cache.size >= CACHED_PARTS) cache.clear();
        if (part.length <= LONGEST_CACHED) cache.set(part, known);
      }
      for (const id of known) ids.push(id);
    }
    return ids;
  }
}
