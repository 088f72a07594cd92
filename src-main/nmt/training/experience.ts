import type { Tokenizer } from '#main/language/subword/index';
import type { Example } from '../example';
import type { Experience } from '../manifest';

/** A model learns a length from this share of its sources, or this many, being at least as long. */
const LONG_SHARE = 0.002;
const FEWEST_LONG = 20;

/** What a model will have seen after these examples, on top of what it has seen `before`. */
export function experienceOf(
  examples: Example[],
  tokenizer: Tokenizer,
  before?: Experience,
): Experience {
  const seen = new Uint8Array(tokenizer.size);
  let [sourceTokens, targetTokens] = [0, 0];
  for (const { source, target } of examples) {
    for (let index = 0; index < source.length; index++) seen[source[index]] = 1;
    sourceTokens += source.length;
    targetTokens += target.length;
  }
  const pieces = Array.from(seen, (occurs, id) => (occurs ? tokenizer.decode([id]) : ''));
  const characters = new Set(` ${pieces.join('')}${before?.sourceCharacters ?? ''}`);

  const lengths = Uint16Array.from(examples, ({ source }) => source.length)
    .sort()
    .reverse();
  const rank = Math.max(lengths.length * LONG_SHARE, Math.min(FEWEST_LONG, lengths.length / 10));
  return {
    sourceCharacters: [...characters].sort().join(''),
    longestSource: Math.max(lengths[Math.floor(rank)], before?.longestSource ?? 0),
    lengthRatio: targetTokens / sourceTokens,
  };
}
