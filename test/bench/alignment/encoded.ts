import type { Sentence } from '#main/language/align/index';
import { encodeSentences } from '#main/nmt/sentence-encoder';
import type { Case } from '../../support/alignment';

/** The cases with the vectors of the encoder in YANTA_ENCODER; none if that is not set. */
export async function encoded(cases: Case[]) {
  const folder = process.env.YANTA_ENCODER;
  if (!folder) {
    console.log('Set YANTA_ENCODER to the folder of a sentence encoder to include it.');
    return [];
  }
  const texts = cases.flatMap(({ source, target }) => [...source, ...target]);
  const vectors = (await encodeSentences(folder, texts)).values();
  const withVector = (text: string): Sentence => ({ text, vector: vectors.next().value });
  return cases.map(({ source, target, gold }) => ({
    source: source.map(withVector),
    target: target.map(withVector),
    gold,
  }));
}
