import { useEventListener } from '@vueuse/core';

/** How the keys of `onShortcut` are written on this computer. */
export function shortcutLabel(key: string): string {
  return /Mac/.test(navigator.platform) ? `⌘${key}` : `Ctrl ${key}`;
}

/** Ctrl or ⌘ with a key, named by its place (`KeyJ`) so that it works in every keyboard layout. */
export function onShortcut(code: string, act: () => unknown): void {
  useEventListener('keydown', (event) => {
    const { ctrlKey, metaKey, altKey, shiftKey, isComposing } = event;
    if (event.code !== code || !(ctrlKey || metaKey) || altKey || shiftKey || isComposing) return;
    event.preventDefault();
    act();
  });
}
