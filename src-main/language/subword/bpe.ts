import { fromBytes, toBytes } from './bytes';
import {
  END,
  FIRST_BYTE,
  FIRST_CHARACTER,
  mergePair,
  pairKey,
  type BpeVocabulary,
} from './vocabulary';
import { splitWords } from './words';

const CACHED_WORDS = 200_000;

/** Byte-pair encoding (Sennrich et al. 2016) with byte fallback: any string comes back whole. */
export class Bpe {
  private readonly pieces = new Array<string>(FIRST_CHARACTER).fill('');
  private readonly characterIds = new Map<string, number>();
  /** An earlier merge has a lower id, so the id is also the rank. */
  private readonly mergeIds = new Map<number, number>();
  private readonly cache = new Map<string, number[]>();

  constructor(readonly vocabulary: BpeVocabulary) {
    for (const character of vocabulary.characters)
      this.characterIds.set(character, this.pieces.push(character) - 1);
    for (const [left, right] of vocabulary.merges) {
      this.mergeIds.set(
        pairKey(left, right),
        this.pieces.push(this.pieces[left] + this.pieces[right]) - 1,
      );
    }
  }

  get size(): number {
    return this.pieces.length;
  }

  encode(text: string): number[] {
    const ids: number[] = [];
    for (const word of splitWords(text)) {
      for (const id of this.cache.get(word) ?? this.encodeWord(word)) ids.push(id);
    }
    return ids;
  }

  decode(ids: Iterable<number>): string {
    let text = '';
    let bytes: number[] = [];
    for (const id of [...ids, END]) {
      if (id >= FIRST_BYTE && id < FIRST_CHARACTER) {
        bytes.push(id - FIRST_BYTE);
      } else {
        text += fromBytes(bytes) + this.pieces[id];
        bytes = [];
      }
    }
    return text.startsWith(' ') ? text.slice(1) : text;
  }

  /** Skips the cache, and adds to it. */
  encodeWord(word: string): number[] {
    const symbols: number[] = [];
    for (const character of word) {
      const id = this.characterIds.get(character);
      if (id) symbols.push(id);
      else
        symbols.push(
          ...toBytes(character.codePointAt(0) as number).map((byte) => FIRST_BYTE + byte),
        );
    }
    for (;;) {
      let merged = Infinity;
      let position = -1;
      for (let index = 1; index < symbols.length; index++) {
        const id = this.mergeIds.get(pairKey(symbols[index - 1], symbols[index])) ?? Infinity;
        if (id < merged) [merged, position] = [id, index];
      }
      if (position < 0) break;
      mergePair(symbols, symbols[position - 1], symbols[position], merged);
    }
    if (this.cache.size >= CACHED_WORDS) this.cache.clear();
    this.cache.set(word, symbols);
    return symbols;
  }
}
