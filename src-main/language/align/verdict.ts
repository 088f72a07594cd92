import { RUN_SENTENCE } from './sweep';
import type { Verdict } from './types';
import type { Bitext, Unit } from './units';
import type { Vocabulary } from './vocabulary';

/** Translations between related languages share up to about half of their words' stems. */
const SAME_LANGUAGE = 0.7;
/** Unrelated texts often reach this score by chance, and seldom pass it by more than 2. */
const CHANCE = 1;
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

/**
 * The probability that two texts correspond at all, by how far their guide scores above leaving
 * every sentence out. The guide must predate learning, since a lexicon finds patterns in anything.
 */
export function relatedness({ source, target }: Bitext, guideScore: number): number {
  const apart = RUN_SENTENCE * (source.length + target.length);
  return 1 / (1 + Math.exp(apart + CHANCE - guideScore));
}

export function judge(written: Bitext, vocabulary: Vocabulary, related: number): Verdict {
  const counts = [written.source.length, written.target.length];
  if (Math.min(...counts) === 0) return 'empty';
  if (isSameLanguage(written, vocabulary)) return 'same-language';
  return related < 0.5 && Math.max(...counts) >= FEW ? 'unrelated' : 'aligned';
}
