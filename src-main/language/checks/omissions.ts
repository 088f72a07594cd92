import { spanOfWords, textLength, UNKNOWN_RATIO } from '../links/index';
import { quote, type Check } from './check';

/** Letters added to both lengths, since the ratio of two short texts varies widely. */
const LENGTH_PADDING = 10;
/** In standard deviations: so short a translation is suspect whatever its words. */
const FAR_TOO_SHORT = 3;
/** In nats: what each word of a gap costs, so that a gap ends at words that are merely unknown. */
const WORD_COST = 0.1;
/** In nats: the most that one translated word can say against a gap around it. */
const STRONGEST_WORD = 1;
/** What a gap's nats and the shortfall's standard deviations must add up to. */
const SUSPECT = 3.5;
const SMALLEST_GAP = 0.8;

interface Gap {
  first: number;
  last: number;
  nats: number;
}

/** The run of source words that the translation accounts for worst (Kadane's algorithm). */
function widestGap(evidence: number[]): Gap {
  let best: Gap = { first: 0, last: 0, nats: 0 };
  let open = best;
  evidence.forEach((word, last) => {
    const missing = -Math.min(word, STRONGEST_WORD) - WORD_COST;
    open =
      open.nats > 0
        ? { first: open.first, last, nats: open.nats + missing }
        : { first: last, last, nats: missing };
    if (open.nats > best.nats) best = open;
  });
  return best;
}

/** A free translation has gaps, and a terse one is short. An omission makes both. */
export const findOmissions: Check = ({ source, target, habits, evidence }) => {
  if (source.spans.length === 0) return [];
  const found = { kind: 'omission' as const, source: [], target: [] };
  if (target.spans.length === 0) return [{ ...found, message: 'The translation has no words.' }];

  const { centre, spread } = habits?.lengthRatio ?? UNKNOWN_RATIO;
  const expected = textLength(source) * Math.exp(centre);
  const ratio = (textLength(target) + LENGTH_PADDING) / (expected + LENGTH_PADDING);
  const shortfall = -Math.log(ratio) / spread;
  const gap = widestGap(evidence?.source ?? []);
  if (gap.nats >= SMALLEST_GAP && shortfall > 0 && gap.nats + shortfall >= SUSPECT) {
    const span = spanOfWords(source, gap.first, gap.last);
    const message = `${quote(source.prose.slice(span.start, span.end))} seems to be left out.`;
    return [{ ...found, message, source: [span] }];
  }
  if (shortfall < FAR_TOO_SHORT) return [];
  const share = Math.round((100 * textLength(target)) / expected);
  return [{ ...found, message: `The translation has only ${share}% of the usual length.` }];
};
