import type { Metric } from './metric';
import { ngramCount, NgramMatcher } from './ngrams';
import { chrfCharacters, chrfWords } from './tokenizers';
import { WordNumbers } from './word-numbers';

const CHARACTER_ORDER = 6;
/** Recall counts twice as much as precision. */
const BETA = 2;

/** For each reference and order: the output's n-grams, the reference's, and their matches. */
function countMatches(matcher: NgramMatcher, [output, ...references]: number[][]): number[][] {
  matcher.setOutput(output);
  return references.map((reference) => {
    const counts: number[] = [];
    matcher.matches([reference]).forEach((matches, index) => {
      const wanted = ngramCount(reference.length, index + 1);
      counts.push(wanted > 0 ? ngramCount(output.length, index + 1) : 0, wanted, matches);
    });
    return counts;
  });
}

/** Precision and recall are averaged over the orders that both sides have. */
function fScore(counts: number[]): number {
  let precision = 0;
  let recall = 0;
  let orders = 0;
  for (let at = 0; at < counts.length; at += 3) {
    if (counts[at] === 0 || counts[at + 1] === 0) continue;
    precision += counts[at + 2] / counts[at];
    recall += counts[at + 2] / counts[at + 1];
    orders++;
  }
  if (precision === 0) return 0;
  precision /= orders;
  recall /= orders;
  return 100 * (((1 + BETA ** 2) * precision * recall) / (BETA ** 2 * precision + recall));
}

/**
 * chrF (Popović 2015), or with a `wordOrder` of 2, chrF++ (Popović 2017). Each segment counts
 * against the one reference that scores it best.
 */
export function chrf(wordOrder: number): Metric {
  const numbers = new WordNumbers(chrfWords);
  const characters = new NgramMatcher(CHARACTER_ORDER);
  const words = new NgramMatcher(wordOrder);
  return {
    settings: `eff:yes|nc:${CHARACTER_ORDER}|nw:${wordOrder}|space:no`,
    statistics(output, references) {
      const texts = [output, ...references];
      const candidates = countMatches(characters, texts.map(chrfCharacters));
      if (wordOrder > 0) {
        countMatches(words, numbers.of(texts)).forEach((counts, index) =>
          candidates[index].push(...counts),
        );
      }
      return candidates.reduce((best, next) => (fScore(next) > fScore(best) ? next : best));
    },
    corpusScore: fScore,
    sentenceScore: fScore,
  };
}
