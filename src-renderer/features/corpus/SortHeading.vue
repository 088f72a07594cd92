<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { computed } from 'vue';
import type { PairFilter } from '#main/contract/corpus';

const { order } = defineProps<{ order: NonNullable<PairFilter['order']> }>();
const sorting = defineModel<Pick<PairFilter, 'order' | 'descending'>>({ required: true });

const direction = computed(() => {
  if ((sorting.value.order ?? 'position') !== order) return undefined;
  return sorting.value.descending ? 'descending' : 'ascending';
});
</script>

<template>
  <div role="columnheader" :aria-sort="direction">
    <button
      title="Sort by this"
      @click="sorting = { order, descending: direction === 'ascending' }"
    >
      <slot />
      <component :is="direction === 'descending' ? ArrowDown : ArrowUp" v-if="direction" />
    </button>
  </div>
</template>

<style scoped>
button {
  display: inline-flex;
  align-items: center;
  gap: 2px;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
}

button:hover {
  color: var(--text);
}

.lucide {
  width: 12px;
  height: 12px;
}
</style>
