import type { TextPair } from '#main/contract/corpus';

/** A sample must hold its pairs in unbroken stretches of this many. */
export const STRETCH = 50;
/** How much better a neighbour's lengths must correlate than a pair's own. */
const MARGIN = 0.45;

function correlation(first: number[], second: number[]): number {
  const centre = (values: number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return values.map((value) => value - mean);
  };
  const dot = (a: number[], b: number[]): number => a.reduce((sum, x, at) => sum + x * b[at], 0);
  const [x, y] = [centre(first), centre(second)];
  return dot(x, y) / Math.sqrt(dot(x, x) * dot(y, y) + 1e-9);
}

/**
 * One lost line slips the whole rest of a file, which would leave nothing sound to learn from.
 * Lengths alone show so long a slip, and this puts it right, for learning only.
 */
export function realign(sample: TextPair[]): TextPair[] {
  const realigned: TextPair[] = [];
  for (let start = 0; start < sample.length; start += STRETCH) {
    const stretch = sample.slice(start, start + STRETCH);
    const [own, ...shifted] = [0, 1, -1].map((offset) => {
      const pairs = stretch.flatMap(({ source }, at) =>
        stretch[at + offset] ? { source, target: stretch[at + offset].target } : [],
      );
      const lengths = (side: keyof TextPair): number[] =>
        pairs.map((pair) => Math.log1p(pair[side].length));
      return { pairs, fit: correlation(lengths('source'), lengths('target')) };
    });
    const better = shifted.find(({ fit }) => fit > Math.max(0, own.fit) + MARGIN);
    realigned.push(...(better && stretch.length === STRETCH ? better.pairs : stretch));
  }
  return realigned;
}
