export { Lexicon, type Evidence, type StemPair } from './lexicon';
export { toStems, type Stems } from './stems';
export { linkWords, type NumberedPair } from './linking';
