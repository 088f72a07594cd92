import { FIRST_BYTE } from '#main/language/subword/vocabulary';

// These bytes never occur in UTF-8, so every vocabulary has their ids to spare.

/** Before a source whose translation is in a related language, not the model's own. */
export const AUXILIARY = FIRST_BYTE + 0xfc;
/** Before a source that is to be translated the other way. */
export const REVERSE = FIRST_BYTE + 0xfd;
/** Around the letters of a word that the character-aware model does not know. */
export const SPELL = FIRST_BYTE + 0xfe;
export const STOP = FIRST_BYTE + 0xff;
