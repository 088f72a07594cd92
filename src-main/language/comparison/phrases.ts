import type { Phrase, PhraseContest } from '#main/contract/evaluation';
import { forEachWord } from '../words';
import { tally } from './tally';

const LONGEST_PHRASE = 4;
const MOST_PHRASES = 30;
/** A lead of one is mostly chance, and there are thousands. */
const LEAST_LEAD = 2;

/** Runs of words with no punctuation inside, in lower case and otherwise as written. */
function countPhrases(sentence: string): Map<string, number> {
  const text = sentence.toLowerCase();
  const phrases: string[] = [];
  let starts: number[] = [];
  let lastEnd = 0;
  forEachWord(text, (start, end) => {
    const joined = start === lastEnd || text.slice(lastEnd, start) === ' ';
    starts = [...(joined ? starts.slice(1 - LONGEST_PHRASE) : []), start];
    for (const first of starts) phrases.push(text.slice(first, end));
    lastEnd = end;
  });
  return tally(phrases);
}

/** By the lead in standard errors, leaving out parts of a phrase that never occur without it. */
function clearestLeads(phrases: Phrase[]): Phrase[] {
  const clarity = ({ own, other }: Phrase): number => (own - other) / Math.sqrt(own + other);
  const ranked = phrases
    .filter(({ own, other }) => own - other >= LEAST_LEAD)
    .sort((a, b) => clarity(b) - clarity(a) || b.text.length - a.text.length);
  const chosen: Phrase[] = [];
  for (const phrase of ranked) {
    const repeats = ({ text, own, other }: Phrase): boolean =>
      own === phrase.own && other === phrase.other && ` ${text} `.includes(` ${phrase.text} `);
    if (!chosen.some(repeats) && chosen.push(phrase) === MOST_PHRASES) break;
  }
  return chosen;
}

/** A system gets a phrase right where its sentence and the reference both have it. */
export function contestPhrases(
  references: string[],
  outputs: string[],
  baseline: string[],
): Pick<PhraseContest, 'ahead' | 'behind'> {
  const phrases = new Map<string, Phrase>();
  references.forEach((reference, line) => {
    const [own, other] = [outputs[line], baseline[line]].map(countPhrases);
    for (const [text, count] of countPhrases(reference)) {
      const phrase = phrases.get(text) ?? { text, inReferences: 0, own: 0, other: 0 };
      phrase.inReferences += count;
      phrase.own += Math.min(count, own.get(text) ?? 0);
      phrase.other += Math.min(count, other.get(text) ?? 0);
      phrases.set(text, phrase);
    }
  });
  const matched = [...phrases.values()].filter(({ own, other }) => own !== other);
  return {
    ahead: clearestLeads(matched),
    behind: clearestLeads(matched.map((each) => ({ ...each, own: each.other, other: each.own }))),
  };
}
