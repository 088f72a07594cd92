export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / Math.max(1, values.length);
}

export function median(values: number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

/** An estimate from `count` cases, drawn towards a prior that weighs as much as `strength` cases. */
export function shrink(estimate: number, count: number, prior: number, strength: number): number {
  return (estimate * count + prior * strength) / (count + strength);
}

/** At most `count` items, evenly spread and in order. */
export function spread<Item>(items: Item[], count: number): Item[] {
  if (items.length <= count) return items;
  const size = Math.floor(count);
  return Array.from({ length: size }, (_, at) => items[Math.floor((at * items.length) / size)]);
}

/** The log density of Student's t with four degrees of freedom, given the squared distance. */
export function logStudent(squared: number, variance: number): number {
  const tail = 1 + squared / (4 * variance);
  return -0.98 - 0.5 * Math.log(variance * tail * tail * tail * tail * tail);
}

export function clamp(value: number, lowest: number, highest: number): number {
  return Math.max(lowest, Math.min(highest, value));
}
