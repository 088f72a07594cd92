import { SIGNIFICANT, type SystemResult } from '#main/contract/ratings';

type Unranked = Omit<SystemResult, 'cluster' | 'ranks' | 'pValues'>;

/**
 * Orders systems and draws clusters as WMT does: a line goes under a system when it and all above
 * it are significantly better than all below. `test` gives the p-value that its first is better.
 */
export function rankSystems<Entry extends { result: Unranked }>(
  entries: Entry[],
  test: (first: Entry, second: Entry) => number,
): SystemResult[] {
  const merit = ({ result }: Entry): number => result.z ?? result.score;
  const ordered = entries.toSorted((a, b) => merit(b) - merit(a));
  const pValues = ordered.map((first) =>
    ordered.map((second) => (first === second ? null : test(first, second))),
  );
  const beats = pValues.map((row) => row.map((p) => p !== null && p <= SIGNIFICANT));
  let cluster = 0;
  return ordered.map(({ result }, at) => {
    if (beats.slice(0, at).every((row) => !row.slice(at).includes(false))) cluster++;
    const wins = beats[at].filter(Boolean).length;
    const losses = beats.filter((row) => row[at]).length;
    return { ...result, cluster, ranks: [1 + losses, ordered.length - wins], pValues: pValues[at] };
  });
}
