import { findGuide } from './guide';
import type { Model } from './model';
import { RUN_SENTENCE } from './sweep';
import type { Verdict } from './types';
import type { Bitext, Unit } from './units';
import type { Vocabulary } from './vocabulary';

/** Translations between related languages share up to about half of their words' stems. */
const SAME_LANGUAGE = 0.7;
/** Sentences a side from which the score of unrelated texts is estimated. */
const CONTROL = { fewest: 12, most: 300 };
/** Fewer sentences than this cannot show that they are unrelated. */
const FEW = 4;

/** Whether nearly all of one side's words occur on the other too. */
export function isSameLanguage(text: Bitext, { kinds }: Vocabulary): boolean {
  const count = (units: Unit[]): { counts: Int32Array; total: number } => {
    const counts = new Int32Array(kinds.length);
    let total = 0;
    for (const { words } of units) {
      for (let at = 0; at < words.length; at += 2) {
        if (!kinds[words[at]].endsWith('stem')) continue;
        counts[words[at]]++;
        total++;
      }
    }
    return { counts, total };
  };
  const [source, target] = [count(text.source), count(text.target)];
  let shared = 0;
  source.counts.forEach((inSource, key) => {
    shared += Math.min(inSource / source.total, target.counts[key] / target.total);
  });
  return shared > SAME_LANGUAGE;
}

/** How far a guide scores above leaving every sentence out. */
function gain({ source, target }: Bitext, guideScore: number): number {
  return guideScore - RUN_SENTENCE * (source.length + target.length);
}

/** What a sentence gains by chance in texts like these, found by reading one of them backwards. */
function chanceGain(text: Bitext, model: Model): number {
  const size = Math.min(text.source.length, text.target.length, CONTROL.most);
  if (size < CONTROL.fewest) return 0;
  const control = {
    source: text.source.slice(0, size),
    target: text.target.slice(0, size).reverse(),
  };
  return Math.max(0, gain(control, findGuide(control, model).score)) / size;
}

/**
 * The probability that two texts correspond at all. `model` and the guide must predate learning,
 * since a lexicon finds patterns in anything.
 */
export function relatedness(text: Bitext, model: Model, guideScore: number): number {
  const size = Math.min(text.source.length, text.target.length);
  // The second term allows for the scatter of a sum over so many sentences.
  const chance = size * chanceGain(text, model) + Math.sqrt(size);
  return 1 / (1 + Math.exp(chance - gain(text, guideScore)));
}

export function judge(written: Bitext, vocabulary: Vocabulary, related: number): Verdict {
  const counts = [written.source.length, written.target.length];
  if (Math.min(...counts) === 0) return 'empty';
  if (isSameLanguage(written, vocabulary)) return 'same-language';
  return related < 0.5 && Math.max(...counts) >= FEW ? 'unrelated' : 'aligned';
}
