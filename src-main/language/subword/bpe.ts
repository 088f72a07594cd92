import { PairIndex } from '../pair-index';
import type { Random } from '../random';
import { Tokenizer } from './tokenizer';
import { END, type BpeVocabulary } from './vocabulary';

const NO_MERGE = 2 ** 30;

/** Byte-pair encoding (Sennrich et al. 2016). */
export class Bpe extends Tokenizer {
  private readonly pairs = new PairIndex();
  /** By a pair's number. An earlier merge has a lower id, so the id is also the rank. */
  private readonly mergeIds: number[] = [];
  private readonly spellings = new Map<string, number[]>();
  /** The word being merged, and what each of its symbols would become with the next one. */
  private readonly symbols: number[] = [];
  private readonly merges: number[] = [];

  constructor(readonly vocabulary: BpeVocabulary) {
    super();
    for (const piece of vocabulary.pieces) {
      if (typeof piece === 'string') {
        this.addPiece(piece);
      } else {
        const [left, right] = piece;
        const id = this.addPiece(this.piece(left) + this.piece(right));
        this.mergeIds[this.pairs.add(left, right)] = id;
      }
    }
  }

  encodeWord(word: string): number[] {
    return this.merge([...this.spell(word), END], 0, () => 1);
  }

  /** BPE-dropout (Provilkov et al. 2020): at each step, each merge is passed over with this chance. */
  override sample(text: string, dropout: number, random: Random): number[] {
    const spelled = this.byParts(text, this.spellings, (word) => [...this.spell(word), END]);
    return this.merge(spelled, dropout, random);
  }

  private mergeOf(left: number, right: number): number {
    const pair = this.pairs.find(left, right);
    return pair < 0 ? NO_MERGE : this.mergeIds[pair];
  }

  /** `spelled` holds words, each followed by END. */
  private merge(spelled: number[], dropout: number, random: Random): number[] {
    const { symbols, merges } = this;
    const ids: number[] = [];
    let length = 0;
    for (const symbol of spelled) {
      if (symbol !== END) {
        if (length > 0) merges[length - 1] = this.mergeOf(symbols[length - 1], symbol);
        symbols[length++] = symbol;
        continue;
      }
      while (length > 1) {
        let merged = NO_MERGE;
        let at = 0;
        for (let index = 0; index < length - 1; index++) {
          // Only a merge that would win needs a draw.
          if (merges[index] >= merged || random() < dropout) continue;
          merged = merges[index];
          at = index;
        }
        if (merged === NO_MERGE) break;
        symbols[at] = merged;
        length--;
        for (let index = at + 1; index < length; index++) {
          symbols[index] = symbols[index + 1];
          merges[index - 1] = merges[index];
        }
        if (at > 0) merges[at - 1] = this.mergeOf(symbols[at - 1], merged);
        if (at < length - 1) merges[at] = this.mergeOf(merged, symbols[at + 1]);
      }
      for (let index = 0; index < length; index++) ids.push(symbols[index]);
      length = 0;
    }
    return ids;
  }
}
