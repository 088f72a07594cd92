import * as z from 'zod';

/** Ends a sentence, starts the decoder, and fills the padding row. */
export const END = 0;
export const FIRST_BYTE = 1;
/** In every vocabulary ids run: the end mark, 256 bytes, then its `pieces` in order. */
export const FIRST_PIECE = FIRST_BYTE + 256;

/** The ids of two earlier pieces. */
const merge = z.tuple([z.int(), z.int()]);
export type Merge = z.infer<typeof merge>;

const texts = z.array(z.string().min(1));

const bpeVocabulary = z.object({
  type: z.literal('bpe'),
  /** Characters and merges. An earlier merge is applied first. */
  pieces: z.array(z.union([z.string().min(1), merge])),
});
export type BpeVocabulary = z.infer<typeof bpeVocabulary>;

const unigramVocabulary = z
  .object({
    type: z.literal('unigram'),
    pieces: texts,
    /** The log of each piece's probability. */
    scores: z.array(z.number()),
  })
  .refine(({ pieces, scores }) => pieces.length === scores.length, 'Each piece needs a score.');
export type UnigramVocabulary = z.infer<typeof unigramVocabulary>;

const listedVocabulary = z.object({ type: z.literal(['wordpiece', 'wordpunct']), pieces: texts });
export type ListedVocabulary = z.infer<typeof listedVocabulary>;

export const vocabulary = z.discriminatedUnion('type', [
  bpeVocabulary,
  unigramVocabulary,
  listedVocabulary,
]);
export type Vocabulary = z.infer<typeof vocabulary>;
