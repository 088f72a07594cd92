import type { Channel } from './channel';
import { totalLength, type Unit } from './units';

/** What a difference in the logs of two documents' lengths costs, against a cosine. */
const LENGTH_WEIGHT = 0.15;

/** A document's keys as a tf-idf vector of length 1. */
function weigh(counts: Map<number, number>, rarity: (key: number) => number): [number, number][] {
  const weights = Array.from(counts, ([key, count]): [number, number] => [
    key,
    Math.log(1 + count) * rarity(key),
  ]);
  const norm = Math.sqrt(weights.reduce((sum, [, weight]) => sum + weight * weight, 0));
  return weights.filter(([, weight]) => weight > 0).map(([key, weight]) => [key, weight / norm]);
}

function addTo(counts: Map<number, number>, key: number, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** For each source document, how like it each target document is in words and in length. */
export function likenesses(
  sources: Unit[][],
  targets: Unit[][],
  channel: Channel,
  ratio: number,
): Float32Array[] {
  const holders = new Int32Array(channel.keys);
  const targetCounts = targets.map((units) => {
    const counts = new Map<number, number>();
    for (const unit of units) for (const key of unit.words) addTo(counts, key, 1);
    for (const key of counts.keys()) holders[key]++;
    return counts;
  });
  const sourceCounts = sources.map((units) => {
    const counts = new Map<number, number>();
    for (const unit of units) {
      const { starts, partners, forward } = channel.table(unit);
      for (const key of unit.words) {
        for (let entry = starts[key]; entry < starts[key + 1]; entry++) {
          const chance = forward[entry] * channel.frequency('target', partners[entry]);
          if (chance > 0) addTo(counts, partners[entry], chance);
        }
      }
    }
    return counts;
  });
  // A key that no source document leads to would only lengthen a vector.
  const sought = new Uint8Array(channel.keys);
  for (const counts of sourceCounts) for (const key of counts.keys()) sought[key] = 1;
  const rarity = (key: number): number =>
    sought[key] * Math.log((targets.length + 1) / holders[key]);
  const postings = new Map<number, number[]>();
  targetCounts.forEach((counts, target) => {
    for (const [key, weight] of weigh(counts, rarity)) {
      if (!postings.has(key)) postings.set(key, []);
      postings.get(key)?.push(target, weight);
    }
  });
  const targetSizes = Float32Array.from(targets, (units) => Math.log(totalLength(units) + 1));
  return sourceCounts.map((counts, source) => {
    const size = Math.log(totalLength(sources[source]) * ratio + 1);
    const row = targetSizes.map((other) => -LENGTH_WEIGHT * Math.min(1, Math.abs(other - size)));
    for (const [key, weight] of weigh(counts, rarity)) {
      const found = postings.get(key) ?? [];
      for (let at = 0; at < found.length; at += 2) row[found[at]] += weight * found[at + 1];
    }
    return row;
  });
}

/** The positions of the `count` highest values. */
export function highest(values: ArrayLike<number>, count: number): number[] {
  const least = Float32Array.from(values).sort()[Math.max(0, values.length - count)];
  const positions: number[] = [];
  for (let at = 0; at < values.length; at++) if (values[at] >= least) positions.push(at);
  return positions.sort((a, b) => values[b] - values[a]).slice(0, count);
}
