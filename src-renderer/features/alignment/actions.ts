import { letterOf } from '#renderer/features/corpus/pair-keys.ts';

/** The editor's actions with their keys. Those with a hint have a button too. */
export const ACTIONS = {
  nextDoubt: { keys: ['N'], label: 'Next doubtful', hint: 'Shift N goes back' },
  previousDoubt: { keys: ['Shift N'], label: 'Previous doubtful' },
  accept: { keys: ['A'], label: 'Accept', hint: 'Confirm this link, and go on' },
  reject: {
    keys: ['X', 'Delete'],
    label: 'Reject',
    hint: 'Rule this link out, and see the next best',
  },
  mergeDown: {
    keys: ['M'],
    label: 'Merge',
    hint: 'With the link below; Shift M with the one above',
  },
  mergeUp: { keys: ['Shift M'], label: 'Merge' },
  split: { keys: ['S'], label: 'Split', hint: 'Cut this link at the selected sentence' },
  shiftUp: { keys: ['Shift ↑'], label: 'Shift up', hint: 'Move the sentence to the link above' },
  shiftDown: {
    keys: ['Shift ↓'],
    label: 'Shift down',
    hint: 'Move the sentence to the link below',
  },
  pick: {
    keys: ['Space'],
    label: 'Link',
    hint: 'Pick a sentence, then its translation, however far away',
  },
  unmatch: { keys: ['U'], label: 'Unmatched', hint: 'This sentence has no translation' },
  release: { keys: ['C'], label: 'Clear', hint: 'Take back the confirmation of this link' },
  edit: { keys: ['Enter', 'F2'], label: 'Edit', hint: 'Change the text of the sentence' },
  undo: { keys: ['Ctrl Z'], label: 'Undo' },
  redo: { keys: ['Ctrl Y', 'Ctrl Shift Z'], label: 'Redo' },
  up: { keys: ['↑'], label: 'Up' },
  down: { keys: ['↓'], label: 'Down' },
  left: { keys: ['←'], label: 'Left' },
  right: { keys: ['→'], label: 'Right' },
  pageUp: { keys: ['PageUp'], label: 'Page up' },
  pageDown: { keys: ['PageDown'], label: 'Page down' },
  first: { keys: ['Home'], label: 'First' },
  last: { keys: ['End'], label: 'Last' },
  cancel: { keys: ['Escape'], label: 'Cancel' },
};
export type Action = keyof typeof ACTIONS;

const KEY_NAMES: Partial<Record<string, string>> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ' ': 'Space',
};

export function actionFor(event: KeyboardEvent): Action | undefined {
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  const name = letterOf(event) || (KEY_NAMES[key] ?? key);
  const held = [(ctrlKey || metaKey) && 'Ctrl', altKey && 'Alt', shiftKey && 'Shift'];
  const keys = [...held.filter(Boolean), name].join(' ');
  return (Object.keys(ACTIONS) as Action[]).find((action) => ACTIONS[action].keys.includes(keys));
}
