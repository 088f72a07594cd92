import { mean } from '../statistics';
import { sum } from '../sum';

/** Half the total difference between every two values of a list, in both orders. */
type Disagreement = (values: number[]) => number;

export function squaredDeviations(values: number[]): number {
  const centre = mean(values);
  return sum(values.map((value) => (value - centre) ** 2));
}

const DISAGREEMENTS = {
  interval: (values) => values.length * squaredDeviations(values),
  nominal: (values) => {
    const counts = new Map<number, number>();
    for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
    return (values.length ** 2 - sum([...counts.values()].map((count) => count ** 2))) / 2;
  },
} satisfies Record<string, Disagreement>;

/**
 * Krippendorff's alpha: 1 for perfect agreement and 0 for that of chance. A unit holds the values
 * that reviewers gave one item, two or more. Null if no two values differ.
 */
export function krippendorffAlpha(
  units: number[][],
  level: keyof typeof DISAGREEMENTS,
): number | null {
  const disagreement = DISAGREEMENTS[level];
  const all = units.flat();
  if (new Set(all).size < 2) return null;
  const observed = sum(units.map((unit) => disagreement(unit) / (unit.length - 1)));
  return 1 - observed / (disagreement(all) / (all.length - 1));
}
