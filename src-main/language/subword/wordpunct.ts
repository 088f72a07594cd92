import { Tokenizer } from './tokenizer';
import type { ListedVocabulary } from './vocabulary';
import { WORD_OR_PUNCTUATION } from './words';

/** Whole words and runs of punctuation, as NLTK's WordPunct cuts them. The rest is spelled out. */
export class WordPunct extends Tokenizer {
  override readonly pattern = WORD_OR_PUNCTUATION;

  constructor(readonly vocabulary: ListedVocabulary) {
    super();
    for (const piece of vocabulary.pieces) this.addPiece(piece);
  }

  encodeWord(word: string): number[] {
    const id = this.idOf(word);
    return id ? [id] : this.spell(word);
  }
}
