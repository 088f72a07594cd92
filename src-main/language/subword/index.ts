export { Bpe } from './bpe';
export { createTokenizer, extendVocabulary, learnBpe, learnVocabulary } from './learn';
export type { Tokenizer } from './tokenizer';
export { bpeVocabulary, END, vocabulary, type BpeVocabulary, type Vocabulary } from './vocabulary';
