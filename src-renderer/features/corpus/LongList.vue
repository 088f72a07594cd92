<script setup lang="ts">
/**
 * A list of millions of rows of any height. No element can be that tall, so the browser scrolls a
 * short window of rows, which slides along under it, and the scroll bar is drawn here.
 */
import { useEventListener, useResizeObserver } from '@vueuse/core';
import { computed, nextTick, ref, useTemplateRef, watch } from 'vue';

type Alignment = 'nearest' | 'start';

/** Rows kept on each side of those in view. */
const MARGIN = 24;
const SMALLEST_THUMB_PX = 28;

const { count } = defineProps<{ count: number }>();
const emit = defineEmits<{ range: [start: number, end: number]; focus: [] }>();
defineSlots<{ default(row: { index: number }): unknown }>();

const scroller = useTemplateRef('scroller');
const track = useTemplateRef('track');
const content = useTemplateRef('content');
/** The first row in view, with the share of it that is scrolled away; and how many rows fit. */
const top = ref(0);
const inView = ref(20);
const overflows = ref(false);
const span = ref({ start: 0, end: 2 * MARGIN });
const indexes = computed(() => {
  const { start, end } = span.value;
  return Array.from({ length: Math.min(end, count) - start }, (_, offset) => start + offset);
});
const fraction = computed(() => Math.min(1, top.value / Math.max(0.01, count - inView.value)));
const thumb = computed(() => `max(${SMALLEST_THUMB_PX}px, ${(100 * inView.value) / count}%)`);

function rowElement(index: number): Element | undefined {
  return content.value?.children[index - span.value.start];
}

/** The row, and how far into it, at a height in the window. */
function rowAt(y: number): number {
  const boxes = Array.from(content.value?.children ?? [], (row) => row.getBoundingClientRect());
  const offset = boxes.findIndex(({ bottom }) => bottom > y);
  if (offset < 0) return span.value.start + boxes.length;
  return span.value.start + offset + (y - boxes[offset].top) / boxes[offset].height;
}

function spanAround(index: number): { start: number; end: number } {
  const rows = Math.ceil(inView.value);
  const first = Math.max(0, Math.min(index, count - rows));
  return { start: Math.max(0, first - MARGIN), end: first + rows + MARGIN };
}

async function follow(): Promise<void> {
  if (!scroller.value?.clientHeight || indexes.value.length === 0) return;
  const box = scroller.value.getBoundingClientRect();
  top.value = rowAt(box.top);
  inView.value = rowAt(box.bottom) - top.value;
  overflows.value = scroller.value.scrollHeight > scroller.value.clientHeight;
  const first = Math.floor(top.value);
  const wanted = spanAround(first);
  const { start, end } = span.value;
  if (Math.max(Math.abs(wanted.start - start), Math.abs(wanted.end - end)) < MARGIN / 3) {
    if (wanted.start > 0 === start > 0) return;
  }
  const anchor = rowElement(first);
  const before = anchor?.getBoundingClientRect().top ?? 0;
  span.value = wanted;
  await nextTick();
  // The browser's own scroll anchoring does this too, except at the very top of the window.
  const slip = anchor?.isConnected ? anchor.getBoundingClientRect().top - before : 0;
  if (Math.abs(slip) > 1) scroller.value?.scrollBy(0, slip);
}

/** The row last asked for. It is held in view while rows fill in, until the user scrolls. */
let pinned: { index: number; block: Alignment } | undefined;

async function settle(): Promise<void> {
  if (pinned) rowElement(pinned.index)?.scrollIntoView({ block: pinned.block });
  await follow();
}

async function reveal(index: number, block: Alignment = 'nearest'): Promise<void> {
  pinned = { index, block };
  if (!rowElement(index) || block === 'start') span.value = spanAround(index);
  await nextTick();
  await settle();
}

/** Where the thumb was taken hold of, from its top. */
let grip = 0;

function drag(event: PointerEvent): void {
  const bar = track.value;
  if (!bar) return;
  const [box, handle] = [bar, bar.children[0]].map((part) => part.getBoundingClientRect());
  if (event.type === 'pointerdown') {
    bar.setPointerCapture(event.pointerId);
    grip = event.target === bar ? handle.height / 2 : event.clientY - handle.top;
  }
  if (!bar.hasPointerCapture(event.pointerId)) return;
  const reached = (event.clientY - grip - box.top) / (box.height - handle.height);
  const index = reached >= 1 ? count - 1 : Math.round(reached * (count - inView.value));
  void reveal(Math.max(0, index), 'start');
}

useEventListener(scroller, ['wheel', 'pointerdown'], () => (pinned = undefined), { passive: true });
useResizeObserver([scroller, content], () => void settle());
watch(
  () => count,
  () => span.value.start >= count && reveal(Math.max(0, count - 1)),
);
watch([span, () => count], ([{ start, end }]) => emit('range', start, Math.min(end, count)), {
  immediate: true,
});
defineExpose({ reveal, inView });
</script>

<template>
  <div class="long-list">
    <div ref="scroller" class="scroller" tabindex="-1" @scroll="follow" @focus="emit('focus')">
      <div ref="content" role="rowgroup">
        <div v-for="index in indexes" :key="index" role="presentation"><slot :index /></div>
      </div>
    </div>
    <div
      v-show="overflows"
      ref="track"
      class="track"
      aria-hidden="true"
      @pointerdown.prevent="drag"
      @pointermove="drag"
    >
      <div class="thumb" :style="{ height: thumb, top: `calc((100% - ${thumb}) * ${fraction})` }" />
    </div>
  </div>
</template>

<style scoped>
.long-list {
  position: relative;
  flex: 1;
  min-height: 0;
}

.scroller {
  position: absolute;
  inset: 0;
  outline: none;
  overflow: hidden auto;
  scrollbar-width: none;
}

.track {
  position: absolute;
  inset: 2px 0 2px auto;
  width: 14px;
  touch-action: none;
}

.thumb {
  position: absolute;
  inset-inline: 0;
  border: solid transparent;
  border-width: 0 4px;
  border-radius: 7px / 3px;
  background: var(--border-strong) padding-box;
}

.track:hover .thumb {
  background-color: var(--muted);
}
</style>
