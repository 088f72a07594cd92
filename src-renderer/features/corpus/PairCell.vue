<script setup lang="ts">
/** One side of a pair: its text with the search's matches, or a box to edit it in. */
import { computed, nextTick, onBeforeUnmount, ref, useTemplateRef, watch } from 'vue';
import SegmentInput from '#renderer/components/SegmentInput.vue';
import SegmentText from '#renderer/components/SegmentText.vue';

/** A longer text is cut short until it is edited, since laying it out would stall scrolling. */
const SHOWN_CHARACTERS = 3000;

const { text, spans, editing } = defineProps<{
  text: string;
  lang: string;
  spans: [number, number][];
  /** The imported text, while the user wants to see it. */
  original?: string;
  editing: boolean;
}>();
/** `text` is null if the edit was given up or changed nothing. */
const emit = defineEmits<{ done: [text: string | null, toOtherSide: boolean] }>();

const draft = ref('');
const cell = useTemplateRef('cell');
const shown = computed(() => {
  if (text.length <= SHOWN_CHARACTERS) return text;
  const space = text.lastIndexOf(' ', SHOWN_CHARACTERS);
  return `${text.slice(0, space > 0 ? space : SHOWN_CHARACTERS)} …`;
});
const marks = computed(() =>
  spans.filter(([, end]) => end <= shown.value.length).map(([start, end]) => ({ start, end })),
);
let open = false;

function finish(save: boolean, toOtherSide = false): void {
  if (!open) return;
  open = false;
  emit('done', save && draft.value !== text ? draft.value : null, toOtherSide);
}

function onKey(event: KeyboardEvent): void {
  const { key, isComposing, shiftKey } = event;
  if (isComposing || !(key === 'Escape' || key === 'Tab' || (key === 'Enter' && !shiftKey))) return;
  event.preventDefault();
  finish(key !== 'Escape', key === 'Tab');
}

/** Leaving the window, say to look a word up, does not end the edit. */
function onBlur(): void {
  if (document.hasFocus()) finish(true);
}

// Scrolling far away takes the row out of the page.
onBeforeUnmount(() => finish(true));
watch(
  () => editing,
  async () => {
    if (!editing) return;
    [draft.value, open] = [text, true];
    await nextTick();
    cell.value?.querySelector('textarea')?.focus();
  },
  { immediate: true },
);
</script>

<template>
  <div ref="cell" class="pair-cell" :class="{ editing }" role="gridcell">
    <SegmentInput
      v-if="editing"
      v-model="draft"
      :lang
      rows="1"
      aria-label="Text"
      @keydown.stop="onKey"
      @blur="onBlur"
    />
    <SegmentText v-else :text="shown" :lang :marks />
    <div v-if="original !== undefined && original !== text" class="original">
      <span class="caption">As imported</span>
      <SegmentText :text="original" :lang />
    </div>
  </div>
</template>

<style scoped>
.pair-cell {
  padding: 6px 10px;
  border-radius: 4px;
}

.pair-cell.editing {
  background: var(--surface);
  color: var(--text);
  box-shadow: inset 0 0 0 2px var(--accent);
}

.original {
  margin-top: 4px;
  padding-inline-start: 8px;
  border-inline-start: 2px solid var(--border-strong);
  color: var(--muted);
}
</style>
