import { usePreferredDark } from '@vueuse/core';
import { computed, provide, shallowRef, watchEffect, type InjectionKey, type Ref } from 'vue';
import type { Preferences } from '#main/contract/projects';
import type { Client } from '#renderer/api/connection.ts';
import { injectRequired } from '#renderer/api/context.ts';
import { applyPalette, palettes, type Palette } from './theme';

export interface Appearance {
  preference: Readonly<Ref<Preferences['theme']>>;
  dark: Readonly<Ref<boolean>>;
  /** For what CSS variables cannot reach, such as a canvas. */
  palette: Readonly<Ref<Palette>>;
  choose(theme: Preferences['theme']): Promise<void>;
}

const APPEARANCE: InjectionKey<Appearance> = Symbol('appearance');

/** The core keeps the preference, because the page's origin changes with each launch. */
export function provideAppearance(client: Client): Appearance {
  const preference = shallowRef<Preferences['theme']>('system');
  const systemDark = usePreferredDark();
  const dark = computed(() =>
    preference.value === 'system' ? systemDark.value : preference.value === 'dark',
  );
  const palette = computed(() => (dark.value ? palettes.dark : palettes.light));

  // If the core cannot be reached, the screen's own first call says so.
  client.projects.preferences().then(
    ({ theme }) => (preference.value = theme),
    () => {},
  );
  watchEffect(() => applyPalette(dark.value));

  const appearance: Appearance = {
    preference,
    dark,
    palette,
    async choose(theme) {
      preference.value = theme;
      await client.projects.setPreferences({ theme });
    },
  };
  provide(APPEARANCE, appearance);
  return appearance;
}

export function useAppearance(): Appearance {
  return injectRequired(APPEARANCE);
}
