/** "12,345" */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en');
}

/** "1 pair", "12,345 pairs" */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** "12%", "3.4%" or "<0.1%". */
export function formatShare(count: number, total: number): string {
  const percent = (100 * count) / Math.max(1, total);
  if (count > 0 && percent < 0.1) return '<0.1%';
  return `${Number(percent.toFixed(percent < 10 || percent > 99 ? 1 : 0))}%`;
}

/** "1.2 GB" */
export function formatGigabytes(bytes: number): string {
  return `${(bytes / 1e9).toFixed(1)} GB`;
}
