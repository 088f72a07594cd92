import type { MetricOptions } from '#main/contract/metrics';
import { BandedDistance } from './edit-distance';
import { LONGEST_FOR_WORD_PAIRS, type Metric } from './metric';
import { TOKENIZERS } from './tokenizers';
import { WordNumbers } from './word-numbers';

/** Tercom's limits on a shift, and sacreBLEU's on how many it tries in one segment. */
const LONGEST_SHIFT = 10;
const FARTHEST_SHIFT = 50;
const MOST_TRIALS = 1000;

/** Moves `length` words from `start` to before the word at `target`. */
interface Shift {
  start: number;
  length: number;
  target: number;
}

function apply(words: number[], { start, length, target }: Shift): number[] {
  // Tercom counts a target inside the run from the words that remain.
  const place = target > start + length ? target - length : target;
  return words.toSpliced(start, length).toSpliced(place, 0, ...words.slice(start, start + length));
}

/** Moves of a run with a wrong word in it to where the reference has that run and lacks a word. */
function findShifts(words: number[], reference: number[], distance: BandedDistance): Shift[] {
  const { places, outputErrors, referenceErrors } = distance.path(words);
  const shifts: Shift[] = [];
  for (let start = 0; start < words.length && shifts.length < MOST_TRIALS; start++) {
    const last = Math.min(reference.length - 1, start + FARTHEST_SHIFT);
    for (let home = Math.max(0, start - FARTHEST_SHIFT); home <= last; home++) {
      const longest = Math.min(LONGEST_SHIFT, words.length - start, reference.length - home);
      for (let length = 1; length <= longest; length++) {
        if (words[start + length - 1] !== reference[home + length - 1]) break;
        if (outputErrors[start + length] === outputErrors[start]) continue;
        if (referenceErrors[home + length] === referenceErrors[home]) continue;
        if (places[home] >= start && places[home] < start + length) continue;
        for (let index = home - 1, previous = -1; index < home + length; index++) {
          const target = index < 0 ? 0 : places[index] + 1;
          if (target !== previous) shifts.push({ start, length, target: (previous = target) });
        }
      }
    }
  }
  return shifts;
}

/** Makes the most useful shift again and again, and then counts the other edits. */
function countEdits(words: number[], reference: number[]): number {
  if (words.length === 0 || reference.length === 0) return words.length + reference.length;
  const distance = new BandedDistance(reference, words.length);
  for (let made = 0, trials = 0; ; made++) {
    const edits = distance.settle(words);
    const shifts = findShifts(words, reference, distance);
    trials += shifts.length;
    if (trials >= MOST_TRIALS) return made + edits;
    // Of equally useful shifts, the first in this order wins.
    shifts.sort((a, b) => b.length - a.length || a.start - b.start || a.target - b.target);
    let [best, fewest] = [words, edits];
    for (const shift of shifts) {
      const moved = apply(words, shift);
      const left = distance.attempt(moved, Math.min(shift.start, shift.target));
      if (left < fewest) [best, fewest] = [moved, left];
    }
    if (best === words) return made + edits;
    words = best;
  }
}

function rate([edits, length]: number[]): number {
  return 100 * (length > 0 ? edits / length : Math.sign(edits));
}

/**
 * Translation edit rate (Snover et al. 2006). Its statistics are the fewest edits that reach any
 * reference, and the references' mean length.
 */
export function ter({ terCaseSensitive }: MetricOptions): Metric {
  const numbers = new WordNumbers(TOKENIZERS.none);
  return {
    settings: 'tok:tercom|norm:no|punct:yes|asian:no',
    caseless: !terCaseSensitive,
    longest: LONGEST_FOR_WORD_PAIRS,
    statistics(output, references) {
      const [words, ...others] = numbers.of([output, ...references]);
      return [
        Math.min(...others.map((reference) => countEdits(words, reference))),
        others.reduce((sum, { length }) => sum + length, 0) / others.length,
      ];
    },
    corpusScore: rate,
    sentenceScore: rate,
  };
}
