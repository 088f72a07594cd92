import { SEVERITY_POINTS } from '#main/contract/ratings';
import type { Answer, ReviewKind, ReviewResults, SystemResult } from '#main/contract/ratings';
import { mean } from '../statistics';
import { sum } from '../sum';
import { krippendorffAlpha, squaredDeviations } from './agreement';
import { rankSystems } from './ranking';
import { rankSumTest, signTest } from './tests';

/** A rating, with what the reviewer was not shown. */
export interface Unblinded {
  reviewer: string;
  item: number;
  sentence: number;
  /** For each of the item's outputs, the systems that gave it. */
  systems: string[][];
  answer: Answer;
}

export interface Standardised extends Unblinded {
  /** The answer as a number: for error spans, their points. */
  value: number;
  /** In the reviewer's own standard deviations from their own mean. Higher is better. */
  z: number;
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Item[][] {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return [...groups.values()];
}

function valueOf(answer: Answer): number {
  if (typeof answer === 'number') return answer;
  const points = sum(answer.map(({ severity }) => SEVERITY_POINTS[severity]));
  return Math.min(points, SEVERITY_POINTS.critical);
}

/** Of a sample, as in WMT's scripts. */
function deviation(values: number[]): number {
  return Math.sqrt(squaredDeviations(values) / Math.max(1, values.length - 1));
}

/** A reviewer who gave one score throughout tells no system from another, and counts as 0. */
export function standardise(kind: ReviewKind, ratings: Unblinded[]): Standardised[] {
  return groupBy(ratings, ({ reviewer }) => reviewer).flatMap((own) => {
    const values = own.map(({ answer }) => valueOf(answer));
    const [centre, spread] = [mean(values), deviation(values)];
    return own.map((rating, at) => {
      const above = kind === 'spans' ? centre - values[at] : values[at] - centre;
      return { ...rating, value: values[at], z: spread > 0 ? above / spread : 0 };
    });
  });
}

function meanOf(ratings: Pick<Standardised, 'value'>[]): number {
  return mean(ratings.map(({ value }) => value));
}

/** Averages each sentence over its reviewers first, so that every sentence counts once. */
function rankByScores(ratings: Standardised[]): SystemResult[] {
  const credited = ratings.flatMap((rating) =>
    rating.systems[0].map((system) => ({ ...rating, system })),
  );
  const entries = groupBy(credited, ({ system }) => system).map((own) => {
    const sentences = groupBy(own, ({ sentence }) => sentence);
    const zs = sentences.map((ofSentence) => mean(ofSentence.map(({ z }) => z)));
    const score = mean(sentences.map(meanOf));
    // Equal means must tie in the test, though their last bits depend on the order of the sum.
    const rounded = zs.map((z) => Number(z.toFixed(10)));
    return {
      zs: rounded,
      result: { system: own[0].system, sentences: zs.length, score, z: mean(zs) },
    };
  });
  return rankSystems(entries, (first, second) => rankSumTest(first.zs, second.zs));
}

/** The reviewers of an item vote, so that each sentence is one trial between two systems. */
function rankByPreference(ratings: Standardised[]): SystemResult[] {
  const contests = groupBy(ratings, ({ item }) => item).flatMap((votes) => {
    const [{ sentence, systems }] = votes;
    const value = meanOf(votes);
    return systems[0].flatMap((first) =>
      systems[1].flatMap((second) => [
        { sentence, system: first, rival: second, value },
        { sentence, system: second, rival: first, value: 1 - value },
      ]),
    );
  });
  const entries = groupBy(contests, ({ system }) => system).map((own) => {
    const sentences = new Set(own.map(({ sentence }) => sentence)).size;
    return { own, result: { system: own[0].system, sentences, score: 100 * meanOf(own), z: null } };
  });
  return rankSystems(entries, ({ own }, { result }) => {
    const met = own.filter(({ rival }) => rival === result.system);
    const [wins, losses] = [
      met.filter(({ value }) => value > 0.5),
      met.filter(({ value }) => value < 0.5),
    ];
    return signTest(wins.length, losses.length);
  });
}

export function computeResults(kind: ReviewKind, unblinded: Unblinded[]): ReviewResults {
  const ratings = standardise(kind, unblinded);
  const pairwise = kind === 'pairwise';
  const shared = groupBy(ratings, ({ item }) => item).filter(({ length }) => length > 1);
  // Agreement is on what the ranking uses: a strict and a lenient reviewer may agree fully.
  const alpha = (units: Standardised[][]): number | null =>
    krippendorffAlpha(
      units.map((unit) => unit.map(({ value, z }) => (pairwise ? value : z))),
      pairwise ? 'nominal' : 'interval',
    );
  const reviewers = groupBy(ratings, ({ reviewer }) => reviewer).map((own) => {
    const name = own[0].reviewer;
    const values = own.map(({ value }) => value);
    const withEachOther = shared.flatMap((unit) => {
      const mine = unit.find(({ reviewer }) => reviewer === name);
      return mine ? unit.filter((other) => other !== mine).map((other) => [mine, other]) : [];
    });
    return {
      name,
      rated: own.length,
      mean: pairwise ? null : mean(values),
      deviation: pairwise ? null : deviation(values),
      agreement: alpha(withEachOther),
    };
  });
  return {
    systems: pairwise ? rankByPreference(ratings) : rankByScores(ratings),
    reviewers,
    agreement: { alpha: alpha(shared), items: shared.length },
  };
}
