/** "12,345" */
export function formatCount(count: number): string {
  return Math.round(count).toLocaleString('en');
}

/** "1 pair", "12,345 pairs" */
export function countOf(count: number, one: string, many = `${one}s`): string {
  return `${formatCount(count)} ${count === 1 ? one : many}`;
}

/** The time of day for today, else the date. */
export function formatMoment(epochMs: number): string {
  const moment = new Date(epochMs);
  return moment.toDateString() === new Date().toDateString()
    ? moment.toLocaleTimeString('en-GB', { timeStyle: 'short' })
    : moment.toLocaleDateString('en-GB', { dateStyle: 'medium' });
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "learningRate" as "Learning rate". */
export function keyInWords(key: string): string {
  return capitalise(key.replace(/[A-Z]/g, ' $&').toLowerCase());
}
