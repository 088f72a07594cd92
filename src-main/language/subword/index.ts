export { createTokenizer, extendVocabulary, learnVocabulary } from './learn';
export type { Tokenizer } from './tokenizer';
export { END, vocabulary, type Vocabulary } from './vocabulary';
