<script setup lang="ts">
/** Two documents side by side, a link to a row, to be read and corrected from the keyboard. */
import { ArrowRight, Redo2, Undo2 } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { NButton } from 'naive-ui';
import { computed, onMounted, useId, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import type { Alignment, DocumentPairSummary } from '#main/contract/alignment';
import { SIDES, tally } from '#main/contract/links';
import { countOf, formatCount } from '#renderer/components/format.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import LongList from '#renderer/features/corpus/LongList.vue';
import { actionFor, ACTIONS, type Action } from './actions.ts';
import { useCursor } from './cursor.ts';
import { useEditing } from './editing.ts';
import LinkRow from './LinkRow.vue';
import OverviewStrip from './OverviewStrip.vue';
import { useReview } from './review.ts';
import UnpairButton from './UnpairButton.vue';

const BUTTONS = Object.entries(ACTIONS).flatMap(([action, about]) =>
  'hint' in about ? [{ action: action as Action, ...about }] : [],
);
const HISTORY = [
  { action: 'undo', icon: Undo2 },
  { action: 'redo', icon: Redo2 },
] as const;

const { alignment, pair } = defineProps<{ alignment: Alignment; pair: DocumentPairSummary }>();
const router = useRouter();
const id = useId();
const grid = useTemplateRef('grid');
const list = useTemplateRef('list');
const review = useReview(pair.id);
const { links } = review;
const cursor = useCursor(links);
const { index: current, place } = cursor;
const editing = useEditing(review, cursor, () => list.value?.inView ?? 1);

const subtitle = computed(() => {
  const { accepted, doubtful, confirmed } = links.value.length > 0 ? tally(links.value) : pair;
  return `${countOf(accepted, 'pair')} accepted · ${formatCount(doubtful)} doubtful · ${formatCount(confirmed)} confirmed`;
});
const numberWidth = `calc(${String(Math.max(...Object.values(pair.sentences))).length}ch + 14px)`;
const nextPair = computed(() => alignment.pairs.find((other) => other.id > pair.id));

function focus(): void {
  grid.value?.focus({ preventScroll: true });
}

/** A link is judged by its neighbours, so the next one is brought into view with it. */
async function follow(index: number, last = -1): Promise<void> {
  const isFar = Math.abs(index - last) > 1;
  if (isFar) await list.value?.reveal(Math.max(0, index - 2), 'start');
  else await list.value?.reveal(Math.max(0, Math.min(links.value.length - 1, 2 * index - last)));
  await list.value?.reveal(current.value);
}

let pointedAt: number | undefined;

function select(chosen: typeof place.value): void {
  editing.enqueue(() => {
    cursor.select(chosen);
    pointedAt = current.value;
  });
}

function jump(index: number): void {
  editing.enqueue(() => cursor.goTo(index));
  focus();
}

// What the pointer selects is in view already, and must not move from under it.
watch([current, links], ([index], [last]) => {
  if (index !== pointedAt) void follow(index, last);
  pointedAt = undefined;
});
watch(() => alignment.rounds.length, review.refresh);
watch(
  () => editing.open,
  (open) => open || focus(),
);
onMounted(focus);

useEventListener('keydown', (event) => {
  const action = actionFor(event);
  const target = event.target as Element;
  // Buttons and links keep their own keys.
  if (!action || (target !== document.body && !grid.value?.contains(target))) return;
  event.preventDefault();
  editing.act(action);
});
</script>

<template>
  <PageFrame
    :title="alignment.name"
    :subtitle
    :back="{ name: 'alignment', params: { alignmentId: alignment.id } }"
    flush
  >
    <template #actions>
      <span v-if="editing.busy" class="muted slow">Realigning…</span>
      <span class="muted truncate" role="status">
        {{ editing.picked ? 'Now select its translation, and press Space' : editing.status }}
      </span>
      <NButton
        v-for="{ action, icon } in HISTORY"
        :key="action"
        quaternary
        circle
        :aria-label="ACTIONS[action].label"
        :title="ACTIONS[action].label"
        @mousedown.prevent
        @click="editing.act(action)"
      >
        <template #icon><component :is="icon" /></template>
      </NButton>
      <UnpairButton v-if="alignment.pairs.length > 1" :alignment-id="alignment.id" :pair />
      <NButton
        v-if="nextPair"
        icon-placement="right"
        @click="router.push({ name: 'links', params: { pairId: nextPair.id } })"
      >
        <template #icon><ArrowRight /></template>
        Next documents
      </NButton>
    </template>
    <div class="editor" :style="{ '--numbers': numberWidth }">
      <div
        ref="grid"
        class="grid"
        role="grid"
        aria-label="Links"
        :aria-busy="editing.busy || links.length === 0"
        :aria-rowcount="links.length + 1"
        :aria-activedescendant="`${id}-${current}`"
        tabindex="0"
      >
        <div class="heading caption" role="row">
          <div v-for="side in SIDES" :key="side" class="truncate" :class="side" role="columnheader">
            <bdi>{{ pair.names[side] }}</bdi>
          </div>
        </div>
        <LongList ref="list" v-slot="{ index }" :count="links.length" @focus="focus">
          <LinkRow
            :id="`${id}-${index}`"
            :link="links[index]"
            :review
            :editing
            :selected="index === current ? place : undefined"
            :aria-rowindex="index + 2"
            @select="select"
          />
        </LongList>
      </div>
      <OverviewStrip v-if="links.length > 0" :links :index="current" @jump="jump" />
    </div>
    <footer @mousedown.prevent>
      <NButton
        v-for="{ action, label, keys, hint } in BUTTONS"
        :key="action"
        size="small"
        quaternary
        :title="hint"
        @click="editing.act(action)"
      >
        {{ label }} <kbd aria-hidden="true">{{ keys[0].replace('Shift ', '⇧') }}</kbd>
      </NButton>
    </footer>
  </PageFrame>
</template>

<style scoped>
.editor {
  --columns: minmax(0, 1fr) 84px minmax(0, 1fr);

  display: flex;
  flex: 1;
  min-height: 0;
}

/* Seen only if the wait is long enough to notice. */
.slow {
  animation: wait 0.4s step-end;
}

@keyframes wait {
  from {
    visibility: hidden;
  }
}

.grid {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
  outline: none;
}

.heading {
  display: grid;
  grid-template-columns: var(--columns);
  padding: 6px 14px 6px 0;
  border-bottom: 1px solid var(--border);
}

.source {
  margin-left: 10px;
  padding-left: var(--numbers);
}

.target {
  grid-column: 3;
  padding-left: 10px;
}

footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  padding: 7px 4px;
  border-top: 1px solid var(--border);
}

footer button {
  padding: 0 8px;
}

kbd {
  margin-inline-start: 6px;
}
</style>
