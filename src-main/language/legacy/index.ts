export { fontEncoding, preetiToUnicode, type FontEncoding } from './preeti';
export { convertRecognisedPreeti } from './recognise';
export { isMalformed, PRE_BASE_I, REPH, toLogicalOrder } from './visual-order';
