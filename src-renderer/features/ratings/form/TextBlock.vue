<script setup lang="ts">
/** A sentence under its name. The slot replaces the plain text. */
import SegmentText from '#renderer/components/SegmentText.vue';

defineProps<{ label: string; text: string; lang: string; judged?: boolean }>();
</script>

<template>
  <section class="text-block" :class="{ judged }" :aria-label="label">
    <h2 class="caption">{{ label }}</h2>
    <p v-if="!text" class="muted">Empty: there is no text.</p>
    <slot v-else><SegmentText :text :lang /></slot>
  </section>
</template>

<style scoped>
.text-block {
  padding: 12px 16px;
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--background);
}

.judged {
  border-color: var(--border-strong);
  background: none;
}

.text-block :deep(.segment) {
  font-size: 18px;
}
</style>
