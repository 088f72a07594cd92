import { END } from '#main/language/subword/index';
import { MAX_POSITIONS } from '../packing';
import type { Rules } from './beam-search';

/** The longest run of tokens whose repetition counts as a loop. */
const LONGEST_LOOP = 12;
/** Many languages double a word, so twice in a row is always allowed. */
const USUAL_REPEATS = 2;

/** How often the commonest ending of `tokens[0..length)` followed by `next` stands there in a row. */
function repeatsAtEnd(tokens: ArrayLike<number>, length: number, next: number): number {
  let most = 1;
  for (let period = 1; period <= Math.min(LONGEST_LOOP, length); period++) {
    if (tokens[length - period] !== next) continue;
    let matched = 1;
    while (
      matched + period <= length &&
      tokens[length - matched] === tokens[length - matched - period]
    )
      matched++;
    most = Math.max(most, Math.floor(matched / period) + 1);
  }
  return most;
}

/** A translation is not empty, not endless, and repeats itself no more than its source does. */
export function translationRules(source: ArrayLike<number>, lengthRatio: number): Rules {
  let allowedRepeats = USUAL_REPEATS;
  for (let length = 1; length < source.length; length++) {
    allowedRepeats = Math.max(allowedRepeats, repeatsAtEnd(source, length, source[length]));
  }
  return {
    maxLength: Math.min(
      MAX_POSITIONS,
      Math.ceil(2.5 * Math.max(1, lengthRatio) * source.length) + 12,
    ),
    allows: (tokens, next) =>
      next === END
        ? tokens.length > 0
        : repeatsAtEnd(tokens, tokens.length, next) <= allowedRepeats,
  };
}
