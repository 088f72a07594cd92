import type { PairAction } from '#main/contract/corpus';

export const ACTION_KEYS: { action: PairAction; key: string; label: string; hint: string }[] = [
  { action: 'keep', key: 'K', label: 'Keep', hint: 'Keep it, whatever the rules say' },
  { action: 'reject', key: 'X', label: 'Reject', hint: 'Leave it out of training and exports' },
  {
    action: 'reset',
    key: 'C',
    label: 'Clear',
    hint: 'Clear your verdict, and let the rules decide',
  },
  { action: 'swap', key: 'S', label: 'Swap', hint: 'Swap the two sides' },
  { action: 'restore', key: 'R', label: 'Restore', hint: 'Bring back the imported text' },
];

/** Letters go by their place on the keyboard, so that they work in a Nepali or Sorani layout. */
export function letterOf({ key, code }: KeyboardEvent): string {
  return /^[a-z]$/i.test(key) ? key.toUpperCase() : (/^Key(.)$/.exec(code)?.[1] ?? '');
}

export function actionFor(event: KeyboardEvent): PairAction | undefined {
  if (event.key === 'Delete') return 'reject';
  return ACTION_KEYS.find(({ key }) => key === letterOf(event))?.action;
}

/** How many rows a key moves the cursor by. */
export function stepFor({ key }: KeyboardEvent, rowsInView: number): number | undefined {
  const page = Math.max(1, Math.floor(rowsInView) - 1);
  const steps: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -page,
    PageDown: page,
    Home: -Infinity,
    End: Infinity,
  };
  return steps[key];
}
