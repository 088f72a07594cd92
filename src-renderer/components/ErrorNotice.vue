<script setup lang="ts">
/** An error beside what caused it. The slot offers a way out. */
import { CircleAlert } from '@lucide/vue';
import { computed } from 'vue';

const { error } = defineProps<{ error?: { message: string; code?: string } | null }>();
const message = computed(() => (error?.code === 'CANCELLED' ? '' : error?.message));
</script>

<template>
  <div v-if="message" class="error-notice" role="alert">
    <CircleAlert />
    <div class="stack">
      <p>{{ message }}</p>
      <div v-if="$slots.default" class="row"><slot /></div>
    </div>
  </div>
</template>

<style scoped>
.error-notice {
  display: flex;
  gap: 10px;
  padding: 10px 12px;
  border-radius: 6px;
  background: var(--danger-soft);
  overflow-wrap: anywhere;
}

.error-notice > .lucide {
  margin-top: 2px;
  color: var(--danger);
}

.stack {
  gap: 8px;
}
</style>
