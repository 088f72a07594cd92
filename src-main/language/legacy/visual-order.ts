/** Noncharacters that stand for the two Devanagari signs drawn away from where Unicode has them. */
export const PRE_BASE_I = '\ufdd0';
export const REPH = '\ufdd1';

const CONSONANT = String.raw`[\u0915-\u0939\u0958-\u095f]\u093c?`;
const CLUSTER = String.raw`(?:${CONSONANT}\u094d\u200d?){0,4}${CONSONANT}`;
const I_BEFORE_CLUSTER = new RegExp(`${PRE_BASE_I}([\\u0902${REPH}]{0,2})(${CLUSTER})`, 'g');
const REPH_AFTER_SYLLABLE = new RegExp(
  String.raw`(${CLUSTER}[\u093e-\u094c\u0901\u0902]{0,3})${REPH}`,
  'g',
);

/** Moves each marked ि behind its consonants, and each marked reph before them. */
export function toLogicalOrder(text: string): string {
  return text
    .replace(I_BEFORE_CLUSTER, '$2ि$1')
    .replace(REPH_AFTER_SYLLABLE, 'र्$1')
    .replaceAll(PRE_BASE_I, 'ि')
    .replaceAll(REPH, 'र्');
}

/** A vowel sign or virama of Devanagari or Bengali with no consonant to sit on. */
const STRAY_SIGN =
  /(?<![\u0915-\u0939\u0958-\u095f\u0995-\u09b9\u09dc-\u09df\p{Join_Control}]|\u093c|\u09bc)[\u093e-\u094d\u09be-\u09cd]/u;

export function isMalformed(word: string): boolean {
  // Typists often build ो and ौ from two signs, which looks the same.
  return STRAY_SIGN.test(
    word
      .normalize('NFC')
      .replace(/ा[ेै]/g, 'ो')
      .replace(/अ[ाो्]|অ্/g, 'क'),
  );
}
