import { PieceTrie } from './piece-trie';
import { Tokenizer } from './tokenizer';
import type { ListedVocabulary } from './vocabulary';

/**
 * WordPiece (Wu et al. 2016): the longest piece that fits, from the left. A leading space marks a
 * word's first piece, where BERT marks the others with ##.
 */
export class WordPiece extends Tokenizer {
  private readonly trie: PieceTrie;

  constructor(readonly vocabulary: ListedVocabulary) {
    super();
    for (const piece of vocabulary.pieces) this.addPiece(piece);
    this.trie = new PieceTrie(vocabulary.pieces);
  }

  encodeWord(word: string): number[] {
    const characters = [...word];
    const ids: number[] = [];
    for (let start = 0; start < characters.length;) {
      let longest = { id: 0, end: start + 1 };
      this.trie.match(characters, start, (id, end) => (longest = { id, end }));
      ids.push(...(longest.id ? [longest.id] : this.spell(characters[start])));
      start = longest.end;
    }
    return ids;
  }
}
