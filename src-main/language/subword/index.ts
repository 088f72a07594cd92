export { Bpe } from './bpe';
export { learnBpe } from './learn-bpe';
export { bpeVocabulary, END, type BpeVocabulary } from './vocabulary';
