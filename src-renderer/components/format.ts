export { countOf, formatCount, formatShare } from '#main/contract/counts';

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
