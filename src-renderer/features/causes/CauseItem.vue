<script setup lang="ts">
/** A training pair, to be fixed or rejected where it stands. */
import { NButton } from 'naive-ui';
import { nextTick, ref, useTemplateRef } from 'vue';
import { CAUSE_REASONS, type Cause } from '#main/contract/causes';
import type { TextPair } from '#main/contract/corpus';
import type { Direction } from '#main/contract/models';
import { formatCount } from '#renderer/components/format.ts';
import SegmentInput from '#renderer/components/SegmentInput.vue';
import SegmentText from '#renderer/components/SegmentText.vue';

const { cause, direction, save } = defineProps<{
  cause: Cause;
  direction: Direction;
  rejected: boolean;
  fixed: boolean;
  /** The editor stays open, with its text, if this fails. */
  save: (changed: Partial<TextPair>) => Promise<void>;
}>();
const emit = defineEmits<{ toggle: [] }>();

const SIDES = ['source', 'target'] as const;
const languageOf = (side: keyof TextPair): string =>
  side === 'source' ? direction.from : direction.to;
const item = useTemplateRef('item');
const draft = ref<TextPair>();

async function edit(): Promise<void> {
  draft.value = { source: cause.source, target: cause.target };
  await nextTick();
  item.value?.querySelectorAll('textarea')[1].focus();
}

async function finish(text?: TextPair): Promise<void> {
  const changed = SIDES.flatMap((side) =>
    text && text[side] !== cause[side] ? [[side, text[side]]] : [],
  );
  if (changed.length > 0) await save(Object.fromEntries(changed));
  draft.value = undefined;
  item.value?.focus();
}

async function onKey(event: KeyboardEvent): Promise<void> {
  const { key, target, isComposing, shiftKey } = event;
  if (isComposing) return;
  if (draft.value) {
    // Escape gives up the edit; it must not close the panel as well.
    event.stopPropagation();
    const saves = key === 'Enter' && !shiftKey && target instanceof HTMLTextAreaElement;
    if (!saves && key !== 'Escape') return;
    event.preventDefault();
    return finish(saves ? draft.value : undefined);
  }
  if (target !== item.value || !/^(Arrow(Up|Down)|Enter|Delete|Backspace)$/.test(key)) return;
  event.preventDefault();
  if (key === 'Enter') return edit();
  if (!key.startsWith('Arrow')) return emit('toggle');
  const neighbour = key === 'ArrowUp' ? 'previousElementSibling' : 'nextElementSibling';
  (item.value?.[neighbour] as HTMLElement | null)?.focus();
}
</script>

<template>
  <li ref="item" :class="{ rejected }" tabindex="0" @keydown="onKey">
    <div class="row">
      <span class="reason" :class="{ same: cause.reason === 'both' && !fixed && !rejected }">
        {{ rejected ? 'Rejected' : fixed ? 'Fixed' : CAUSE_REASONS[cause.reason] }}
      </span>
      <span class="caption truncate" :title="`${cause.origin}, line ${cause.line}`">
        {{ cause.corpus }} #{{ formatCount(cause.position + 1) }}
      </span>
      <template v-if="draft">
        <NButton size="tiny" @click="finish()">Cancel</NButton>
        <NButton size="tiny" type="primary" @click="finish(draft)">Save</NButton>
      </template>
      <template v-else>
        <NButton v-if="!rejected" size="tiny" title="Enter" @click="edit">Fix</NButton>
        <NButton size="tiny" title="Delete" @click="emit('toggle')">
          {{ rejected ? 'Keep' : 'Reject' }}
        </NButton>
      </template>
    </div>
    <template v-for="side in SIDES" :key="side">
      <SegmentInput
        v-if="draft"
        v-model="draft[side]"
        :lang="languageOf(side)"
        :aria-label="side === 'source' ? 'Source' : 'Translation'"
        rows="1"
      />
      <SegmentText v-else :text="cause[side]" :lang="languageOf(side)" :marks="cause.marks[side]" />
    </template>
  </li>
</template>

<style scoped>
li {
  padding: 10px 16px;
  border-top: 1px solid var(--border);
}

.row {
  gap: 6px;
  margin-bottom: 2px;
}

.caption {
  flex: 1;
  font-weight: 400;
}

.reason {
  padding: 0 6px;
  border-radius: 4px;
  background: var(--hover);
  color: var(--muted);
  font-size: 12px;
  white-space: nowrap;
}

.same {
  background: var(--accent-soft);
  color: var(--accent-strong);
}

.rejected .segment {
  color: var(--muted);
  text-decoration: line-through;
}

li textarea {
  margin-top: 4px;
  padding: 2px 6px;
  border-radius: 4px;
  box-shadow: inset 0 0 0 1px var(--border-strong);
}

li textarea:focus {
  box-shadow: inset 0 0 0 2px var(--accent);
}
</style>
