import { sum } from '../sum';

/** With no ties and a sample this small, U's distribution is counted, as SciPy does. */
const LARGEST_EXACT = 8;

/** The chance that a standard normal variable exceeds `z`, to about twelve digits. */
export function normalTail(z: number): number {
  if (z < 0) return 1 - normalTail(-z);
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z >= 3) {
    // Laplace's continued fraction.
    let fraction = z;
    for (let depth = 100; depth > 0; depth--) fraction = z + depth / fraction;
    return density / fraction;
  }
  let series = 0;
  for (let term = z, odd = 3; term > 1e-18; term *= (z * z) / odd, odd += 2) series += term;
  return 0.5 - density * series;
}

/** How many orderings of samples of `m` and `n` give each U: a Gaussian binomial's coefficients. */
function countOrderings(m: number, n: number): number[] {
  const counts = Array.from({ length: m * n + 1 }, (_, u) => BigInt(u === 0));
  for (let i = 1; i <= m; i++) {
    for (let u = m * n; u >= n + i; u--) counts[u] -= counts[u - n - i];
    for (let u = i; u <= m * n; u++) counts[u] += counts[u - i];
  }
  return counts.map(Number);
}

/**
 * The Wilcoxon rank-sum (Mann–Whitney U) test: the one-sided p-value that `first` tends to be
 * greater. The normal approximation corrects for ties and for continuity.
 */
export function rankSumTest(first: number[], second: number[]): number {
  const [m, n] = [first.length, second.length];
  const all = Float64Array.from([...first, ...second]).sort();
  const ranks = new Map<number, number>();
  let ties = 0;
  for (let start = 0, end = 0; start < all.length; start = end) {
    while (all[end] === all[start]) end++;
    ranks.set(all[start], (start + end + 1) / 2);
    ties += (end - start) ** 3 - (end - start);
  }
  const u = sum(first.map((value) => ranks.get(value) ?? 0)) - (m * (m + 1)) / 2;
  if (ties === 0 && Math.min(m, n) <= LARGEST_EXACT) {
    const counts = countOrderings(Math.min(m, n), Math.max(m, n));
    return sum(counts.slice(u)) / sum(counts);
  }
  if (ranks.size === 1) return 1;
  const variance = ((m * n) / 12) * (m + n + 1 - ties / ((m + n) * (m + n - 1)));
  return normalTail((u - (m * n) / 2 - 0.5) / Math.sqrt(variance));
}

/** The sign test: the chance of at least this many wins if each side wins half the time. */
export function signTest(wins: number, losses: number): number {
  const trials = wins + losses;
  let logChance = -trials * Math.LN2;
  let total = 0;
  for (let lost = 0; lost <= losses; lost++) {
    total += Math.exp(logChance);
    logChance += Math.log((trials - lost) / (lost + 1));
  }
  return Math.min(1, total);
}
