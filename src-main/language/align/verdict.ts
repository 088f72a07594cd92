import { isMatched } from './constraints';
import type { Link, Side } from './types';
import type { Bitext, Unit } from './units';
import type { Vocabulary } from './vocabulary';

/** Translations between related languages share up to about half of their words' stems. */
const SAME_LANGUAGE = 0.7;
/** The least share of the shorter document that related documents have in sure links. */
const RELATED = 0.2;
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

export function isUnrelated(text: Bitext, links: Link[]): boolean {
  const share = (side: Side): number => {
    const written = text[side].filter((unit) => unit.length > 0).length;
    const matched = links.filter(isMatched);
    const sure = matched.reduce((sum, link) => sum + link.confidence * link[side].length, 0);
    return written < FEW && matched.length > 0 ? 1 : sure / written;
  };
  return Math.max(share('source'), share('target')) < RELATED;
}
