<script setup lang="ts">
/** Source, reference and outputs in columns. It shows one query: a new one needs a new key. */
import { useQueries } from '@tanstack/vue-query';
import { useElementSize } from '@vueuse/core';
import { computed, ref, useTemplateRef, watchEffect } from 'vue';
import type { ComparedRow, Evaluation, RowQuery, TestSet } from '#main/contract/evaluation';
import { METRIC_LABELS } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import VirtualList from '#renderer/components/VirtualList.vue';
import OutputCell from './OutputCell.vue';
import type { PickedWords } from './picked-words.ts';

const PAGE = 50;
const ROW_HEIGHT = 220;
const NARROWEST_COLUMN = 230;

const { columns, query, marking } = defineProps<{
  testSet: TestSet;
  /** The baseline first. */
  columns: Evaluation[];
  query: Omit<RowQuery, 'offset' | 'limit'>;
  marking: string;
}>();
const picked = defineModel<PickedWords>('picked');

const { orpc } = useApi();
const list = useTemplateRef('list');
const heading = useTemplateRef('heading');
const { width } = useElementSize(useTemplateRef('table'), { width: innerWidth, height: 0 });
/** Where the columns do not fit, source and reference share one that stays in view. */
const crowded = computed(() => width.value < (columns.length + 2) * NARROWEST_COLUMN);

const firstPage = ref(0);
// Two pages hold more rows than any window shows.
const pages = useQueries({
  queries: computed(() =>
    [firstPage.value, firstPage.value + 1].map((page) =>
      orpc.evaluation.rows.queryOptions({
        input: { ...query, offset: page * PAGE, limit: PAGE },
        staleTime: Infinity,
      }),
    ),
  ),
});
const total = ref<number>();
watchEffect(() => (total.value = pages.value[0].data?.total ?? total.value));

/** The row at `index`, or none while its page loads. */
function loaded(index: number): ComparedRow[] {
  const row = pages.value[Math.floor(index / PAGE) - firstPage.value]?.data?.rows[index % PAGE];
  return row ? [row] : [];
}

function against({ reference, outputs }: ComparedRow, column: number): string | undefined {
  if (marking === 'none') return undefined;
  return marking === 'reference' ? reference : outputs[column === 0 ? 1 : 0].text;
}

function followScroll({ target }: Event): void {
  heading.value?.scrollTo({ left: (target as Element).scrollLeft });
}
</script>

<template>
  <div
    ref="table"
    class="table"
    :class="{ crowded }"
    :style="{ '--outputs': columns.length, '--narrowest': `${NARROWEST_COLUMN}px` }"
    role="table"
    aria-label="Translations"
    :aria-rowcount="(total ?? 0) + 1"
  >
    <div ref="heading" class="heading caption">
      <div class="columns" role="row">
        <div class="given">
          <div role="columnheader" class="numeric number">#</div>
          <div role="columnheader">{{ crowded ? 'Source, and reference' : 'Source' }}</div>
          <div v-if="!crowded" role="columnheader">Reference</div>
        </div>
        <div
          v-for="({ id, system }, at) in columns"
          :key="id"
          role="columnheader"
          class="truncate"
          :title="`${system}, with its ${METRIC_LABELS[query.metric]}`"
        >
          <span class="system">{{ system }}</span>{{
            at === 0 && columns.length > 1 ? ' · baseline' : ''
          }}
        </div>
      </div>
    </div>
    <p v-if="total === 0" class="muted none">No sentence has this text.</p>
    <VirtualList
      v-else-if="total"
      ref="list"
      v-slot="{ index }"
      class="rows"
      role="rowgroup"
      :count="total"
      :row-height="ROW_HEIGHT"
      :overscan="1"
      @keydown.home.prevent="list?.scrollToIndex(0)"
      @keydown.end.prevent="list?.scrollToIndex(total - 1)"
      @range="(first) => (firstPage = Math.floor(first / PAGE))"
      @scroll="followScroll"
    >
      <div
        class="columns pair"
        role="row"
        :aria-rowindex="index + 2"
        :style="loaded(index).length ? undefined : { height: `${ROW_HEIGHT}px` }"
      >
        <template v-for="row in loaded(index)" :key="row.number">
          <div class="given">
            <div role="cell" class="numeric muted number">{{ row.number }}</div>
            <SegmentText role="cell" class="source" :text="row.source" :lang="testSet.from" />
            <SegmentText role="cell" class="reference" :text="row.reference" :lang="testSet.to" />
          </div>
          <OutputCell
            v-for="(output, at) in row.outputs"
            :key="columns[at].id"
            v-model:picked="picked"
            v-bind="output"
            :evaluation="columns[at]"
            :source="row.source"
            :against="against(row, at)"
            :metric="query.metric"
            :base-score="row.outputs[0].score"
          />
        </template>
      </div>
    </VirtualList>
  </div>
</template>

<style scoped>
.table {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.columns {
  display: grid;
  grid-template-columns: minmax(0, 2.2fr) repeat(var(--outputs), minmax(0, 1fr));
  border-bottom: 1px solid var(--border);
  background: var(--surface);
}

.columns > * {
  padding: 8px 12px;
}

.given {
  position: sticky;
  left: 0;
  display: grid;
  grid-template-columns: 32px repeat(2, minmax(0, 1fr));
  align-content: start;
  align-items: baseline;
  gap: 4px 16px;
  border-right: 1px solid var(--border);
  background: inherit;
}

.crowded .columns {
  grid-template-columns: minmax(0, 1.6fr) repeat(var(--outputs), minmax(0, 1fr));
  min-width: calc((var(--outputs) + 1.6) * var(--narrowest));
}

.crowded .given {
  grid-template-columns: 32px minmax(0, 1fr);
}

.crowded .source {
  color: var(--muted);
}

.crowded .reference {
  grid-column: 2;
}

/* Both leave room for the scroll bar, so that their columns line up. */
.heading,
.rows {
  scrollbar-gutter: stable;
}

.heading {
  flex: none;
  overflow: hidden;
}

.heading,
.heading .columns {
  background: var(--background);
}

.system {
  color: var(--text);
  font-weight: 600;
}

.number {
  justify-self: end;
}

.none {
  padding: 24px var(--gutter);
}
</style>
