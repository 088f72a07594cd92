import { useEventListener } from '@vueuse/core';

/** Says whether it used the key. A digit comes as "0" to "9", and any other key as its code. */
export type KeyHandler = (key: string, event: KeyboardEvent) => boolean;

/** Keys go by their place, so that they work in every keyboard layout. */
export function onKey(handle: KeyHandler): void {
  useEventListener('keydown', (event) => {
    const { code, target, ctrlKey, metaKey, altKey, repeat } = event;
    const key = code.replace(/^(Digit|Numpad)/, '');
    const pressesButton = key === 'Enter' && (target as Element).matches('button, a');
    // A key held down must not rate one item after another.
    if (ctrlKey || metaKey || altKey || pressesButton || (repeat && !key.startsWith('Arrow')))
      return;
    if (handle(key, event)) event.preventDefault();
  });
}
