export { align, Aligner, MAX_DOCUMENT_SENTENCES } from './aligner';
export { isMatched, linkKey } from './constraints';
export { MAX_DOCUMENTS, pairDocuments } from './pairing';
export type { DocumentPair, DocumentPairing, DocumentSets } from './pairing';
export type * from './types';
