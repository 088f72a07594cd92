import type { Finding } from '#main/contract/checks';
import type { TextPair } from '#main/contract/corpus';
import { MAX_WORDS } from '../lexicon/index';
import { toSentence, type Habits } from '../links/index';
import { findChangedNumbers } from './amounts';
import type { Checked } from './check';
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

/** Looks for the faults of a translation that show without a reference. */
export function checkTranslation(pair: TextPair, { terms, habits }: Knowledge = {}): Finding[] {
  const [source, target] = [toSentence(pair.source), toSentence(pair.target)];
  // The lexicon would read only the start of a longer text, and miss translations in the rest.
  const fits = Math.max(source.stems.length, target.stems.length) <= MAX_WORDS;
  const stems = { source: source.stems, target: target.stems };
  const evidence = fits ? habits?.lexicon.evidence(stems) : undefined;
  const checked: Checked = { source, target, habits, evidence };
  const prose = { source: source.prose, target: target.prose };
  const { misses = [], used = [] } = terms?.check(prose) ?? {};
  return [
    ...findOmissions(checked),
    ...findRepetitions(checked),
    ...findChangedNumbers(checked),
    ...findUntranslated(checked, used),
    ...misses,
  ];
}
