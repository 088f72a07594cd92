import { isMatched, linkKey, type Pairing } from '#main/language/align/index';
import type { Random } from '#main/language/random';

export interface Case {
  source: string[];
  target: string[];
  gold: Pairing[];
}

/** Strict scores as Vecalign counts them: unmatched sentences count in precision, not in recall. */
export function strictScores(results: { gold: Pairing[]; links: Pairing[] }[]) {
  let [right, given, found, wanted] = [0, 0, 0, 0];
  for (const { gold, links } of results) {
    const keys = new Set(gold.map(linkKey));
    const correct = links.filter((link) => keys.has(linkKey(link)));
    right += correct.length;
    given += links.length;
    found += correct.filter(isMatched).length;
    wanted += gold.filter(isMatched).length;
  }
  const [precision, recall] = [right / given, found / wanted];
  return { precision, recall, f1: (2 * precision * recall) / (precision + recall || 1) };
}

export interface Damage {
  /** Shares of the sentences, each split evenly between the two sides. */
  merged: number;
  dropped: number;
  inserted: number;
  /** Consecutive lines that one side lacks. */
  gap: number;
}

/** Spoils line-aligned text in known ways. Inserted sentences come from `strangers`. */
export function damage(
  pairs: [string, string][],
  strangers: [string, string][],
  { merged, dropped, inserted, gap }: Damage,
  random: Random,
): Case {
  const sides: [string[], string[]] = [[], []];
  const gold: Pairing[] = [];
  const add = (texts: string[][]) => {
    const [source, target] = sides.map((side, at) => texts[at].map((text) => side.push(text) - 1));
    gold.push({ source, target });
  };
  const pick = (count: number) => Math.floor(random() * count);
  const only = (side: number, pair: string[]) =>
    pair.map((text, at) => (at === side ? [text] : []));
  const [gapStart, gapSide] = [pick(pairs.length - gap), pick(2)];
  const inGap = (at: number) => at >= gapStart && at < gapStart + gap;
  for (let at = 0; at < pairs.length; at++) {
    const [chance, side] = [random(), pick(2)];
    if (inGap(at)) {
      add(only(gapSide, pairs[at]));
      continue;
    }
    if (chance < merged && at + 1 < pairs.length && !inGap(at + 1)) {
      const two = [0, 1].map((which) => [pairs[at][which], pairs[at + 1][which]]);
      add(two.map((texts, which) => (which === side ? [texts.join(' ')] : texts)));
      at++;
    } else if (chance >= merged && chance < merged + dropped) add(only(side, pairs[at]));
    else add(pairs[at].map((text) => [text]));
    if (random() < inserted) add(only(pick(2), strangers[pick(strangers.length)]));
  }
  return { source: sides[0], target: sides[1], gold };
}
