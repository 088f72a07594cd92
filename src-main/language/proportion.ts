/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959964;

/** The 95% interval of a share (Wilson 1927), which stays sound for few trials and near 0 or 1. */
export function wilsonInterval(successes: number, trials: number): [low: number, high: number] {
  if (trials === 0) return [0, 1];
  const centre = successes + Z ** 2 / 2;
  const reach = Z * Math.sqrt((successes * (trials - successes)) / trials + Z ** 2 / 4);
  const total = trials + Z ** 2;
  return [Math.max(0, (centre - reach) / total), Math.min(1, (centre + reach) / total)];
}
