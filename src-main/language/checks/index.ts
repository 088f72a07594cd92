import type { Finding, Span } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import { MAX_WORDS } from '../lexicon/index';
import { toSentence, type Habits } from '../links/index';
import { findChangedNumbers } from './amounts';
import { quote, type Checked } from './check';
import { findOmissions } from './omissions';
import { findRepetitions } from './repetitions';
import type { TermList } from './terms';
import { findUntranslated } from './untranslated';

export { TermList } from './terms';

/** What the checks may know. Without habits they judge omissions by length alone. */
export interface Knowledge {
  terms?: TermList;
  habits?: Habits;
}

function checkTerms(source: string, target: string, terms?: TermList): [Finding[], Span[]] {
  const misses = new Map<string, Finding>();
  const used: Span[] = [];
  for (const { start, end, term, renderings } of terms?.find(source) ?? []) {
    const spans = renderings.flatMap((rendering) => terms?.locate(target, rendering) ?? []);
    used.push(...spans);
    if (spans.length > 0) continue;
    const message = `${quote(term)} should be ${renderings.map(quote).join(' or ')}.`;
    const miss = misses.get(term) ?? { kind: 'term', message, source: [], target: [] };
    misses.set(term, miss).get(term)?.source.push({ start, end });
  }
  return [[...misses.values()], used];
}

/** Looks for the faults of a translation that show without a reference. */
export function checkTranslation(pair: TextPair, { terms, habits }: Knowledge = {}): Finding[] {
  const [source, target] = [toSentence(pair.source), toSentence(pair.target)];
  // The lexicon would read only the start of a longer text, and miss translations in the rest.
  const fits = Math.max(source.stems.length, target.stems.length) <= MAX_WORDS;
  const stems = { source: source.stems, target: target.stems };
  const evidence = fits ? habits?.lexicon.evidence(stems) : undefined;
  const checked: Checked = { source, target, habits, evidence };
  const [misses, approved] = checkTerms(source.prose, target.prose, terms);
  return [
    ...findOmissions(checked),
    ...findRepetitions(checked),
    ...findChangedNumbers(checked),
    ...findUntranslated(checked, approved),
    ...misses,
  ];
}
