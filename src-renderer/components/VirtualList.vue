<script setup lang="ts">
/** Renders only the rows in view, of any height. Fills the flex column that it stands in. */
import { useVirtualizer } from '@tanstack/vue-virtual';
import { computed, useTemplateRef, watch } from 'vue';

const {
  count,
  rowHeight = 44,
  overscan = 6,
} = defineProps<{
  count: number;
  /** A typical row's height in pixels. Rows are measured once shown. */
  rowHeight?: number;
  /** How many rows to keep ready on each side of those in view. */
  overscan?: number;
}>();
const emit = defineEmits<{ range: [first: number, last: number] }>();
defineSlots<{ default(row: { index: number }): unknown }>();

const scroller = useTemplateRef('scroller');
const virtualizer = useVirtualizer(
  computed(() => ({
    count,
    getScrollElement: () => scroller.value,
    estimateSize: () => rowHeight,
    overscan,
  })),
);
const rows = computed(() => virtualizer.value.getVirtualItems());

watch(
  [() => rows.value[0]?.index, () => rows.value.at(-1)?.index],
  ([first, last]) => last !== undefined && emit('range', first, last),
  { immediate: true },
);

function measure(element: unknown): void {
  virtualizer.value.measureElement(element as Element | null);
}

defineExpose({
  scrollToIndex(index: number, align: 'auto' | 'start' | 'center' = 'auto'): void {
    virtualizer.value.scrollToIndex(index, { align });
  },
});
</script>

<template>
  <div ref="scroller" class="virtual-list" tabindex="0">
    <div :style="{ height: `${virtualizer.getTotalSize()}px` }">
      <div :style="{ transform: `translateY(${rows[0]?.start ?? 0}px)` }">
        <div v-for="{ index } in rows" :key="index" :ref="measure" :data-index="index">
          <slot :index="index" />
        </div>
      </div>
    </div>
  </div>
</template>

<style scoped>
.virtual-list {
  flex: 1;
  min-height: 0;
  outline: none;
  overflow-y: auto;
  overflow-anchor: none;
  contain: strict;
}
</style>
