export { Lexicon, MAX_WORDS, type Evidence, type StemPair } from './lexicon';
export { toStems, type Stems } from './stems';
