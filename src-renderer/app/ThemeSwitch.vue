<script setup lang="ts">
import { Monitor, Moon, Sun } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { useAppearance } from './appearance';

const { preference, choose } = useAppearance();
const themes = [
  { theme: 'system', label: 'Follow the system theme', icon: Monitor },
  { theme: 'light', label: 'Light theme', icon: Sun },
  { theme: 'dark', label: 'Dark theme', icon: Moon },
] as const;
</script>

<template>
  <div role="group" aria-label="Theme">
    <NButton
      v-for="{ theme, label, icon } in themes"
      :key="theme"
      size="small"
      quaternary
      :title="label"
      :aria-label="label"
      :aria-pressed="theme === preference"
      @click="choose(theme)"
    >
      <component :is="icon" :class="theme === preference ? 'chosen' : 'muted'" />
    </NButton>
  </div>
</template>

<style scoped>
div {
  display: flex;
}

[aria-pressed='true'] {
  background: var(--hover);
}

.chosen {
  color: var(--accent);
}
</style>
