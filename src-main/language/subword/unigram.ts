import { PieceTrie } from './piece-trie';
import { Tokenizer } from './tokenizer';
import { FIRST_PIECE, type UnigramVocabulary } from './vocabulary';

/** Below any piece's score, so that bytes are the last resort. */
const BYTES_SCORE = -100;

/** The unigram language model (Kudo 2018): a word is cut in its likeliest way. */
export class Unigram extends Tokenizer {
  private readonly trie: PieceTrie;

  constructor(readonly vocabulary: UnigramVocabulary) {
    super();
    for (const piece of vocabulary.pieces) this.addPiece(piece);
    this.trie = new PieceTrie(vocabulary.pieces);
  }

  encodeWord(word: string): number[] {
    const characters = [...word];
    // The best way from each place to the word's end: its score, first piece and next place.
    const best = new Array<{ score: number; id?: number; end: number }>(characters.length + 1);
    best[characters.length] = { score: 0, end: characters.length };
    for (let start = characters.length - 1; start >= 0; start--) {
      best[start] = { score: BYTES_SCORE + best[start + 1].score, end: start + 1 };
      this.trie.match(characters, start, (id, end) => {
        const score = this.vocabulary.scores[id - FIRST_PIECE] + best[end].score;
        if (score > best[start].score) best[start] = { score, id, end };
      });
    }
    const ids: number[] = [];
    for (let start = 0; start < characters.length; start = best[start].end) {
      const { id } = best[start];
      ids.push(...(id ? [id] : this.spell(characters[start])));
    }
    return ids;
  }
}
