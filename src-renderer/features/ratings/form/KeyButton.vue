<script setup lang="ts">
/** A button that shows its key. A click leaves the focus alone, so Enter still means "next". */
defineProps<{ keys?: string; primary?: boolean }>();
</script>

<template>
  <button class="key-button" :class="{ primary }" @mousedown.prevent>
    <kbd v-if="keys" aria-hidden="true">{{ keys }}</kbd>
    <slot />
  </button>
</template>

<style scoped>
.key-button {
  display: inline-flex;
  align-items: center;
  gap: 8px;
  min-height: 32px;
  padding: 4px 12px;
  border: 1px solid var(--border-strong);
  border-radius: 6px;
  background: var(--surface);
  color: var(--text);
  font: inherit;
  font-weight: 500;
  text-align: start;
  cursor: pointer;
}

.key-button:hover:enabled,
.key-button[aria-pressed='true'] {
  border-color: var(--accent);
}

.key-button[aria-pressed='true'] {
  background: var(--accent-soft);
}

.key-button:focus-visible {
  outline-offset: 1px;
}

.key-button:disabled {
  opacity: 0.5;
  cursor: default;
}

.primary {
  border-color: var(--accent);
  background: var(--accent);
  color: var(--surface);
}

.primary kbd {
  border-color: currentcolor;
  color: inherit;
}
</style>
