<script setup lang="ts">
import { ArrowDown, ArrowUp } from '@lucide/vue';
import { useQueries } from '@tanstack/vue-query';
import { computed, ref, useTemplateRef } from 'vue';
import type { Evaluation, ScoredSegment } from '#main/contract/evaluation';
import { METRIC_LABELS, type MetricName } from '#main/contract/metrics';
import { useApi } from '#renderer/api/context.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import VirtualList from '#renderer/components/VirtualList.vue';

const PAGE = 100;
const ROW_HEIGHT = 42;

const { evaluation } = defineProps<{ evaluation: Evaluation }>();

const { orpc } = useApi();
const list = useTemplateRef('list');
const order = ref<{ sortBy?: MetricName; descending: boolean }>({ descending: false });
const firstPage = ref(0);

// Two pages hold more rows than any window shows.
const pages = useQueries({
  queries: computed(() =>
    [firstPage.value, firstPage.value + 1].map((page) =>
      orpc.evaluation.segments.queryOptions({
        input: { id: evaluation.id, ...order.value, offset: page * PAGE, limit: PAGE },
        staleTime: Infinity,
      }),
    ),
  ),
});

/** The row at `index`, or none while its page loads. */
function loaded(index: number): ScoredSegment[] {
  const segment = pages.value[Math.floor(index / PAGE) - firstPage.value]?.data?.[index % PAGE];
  return segment ? [segment] : [];
}

/** Worst first, since those are the ones to read; asked again, best first. */
function sort(sortBy?: MetricName): void {
  order.value = { sortBy, descending: sortBy === order.value.sortBy && !order.value.descending };
  list.value?.scrollToIndex(0, 'start');
}

function sortState(sortBy?: MetricName): 'ascending' | 'descending' | undefined {
  if (sortBy !== order.value.sortBy) return undefined;
  return order.value.descending ? 'descending' : 'ascending';
}

const arrow = computed(() => (order.value.descending ? ArrowDown : ArrowUp));
</script>

<template>
  <div class="table" role="table" aria-label="Translations" :aria-rowcount="evaluation.size + 1">
    <div class="columns heading caption" role="row">
      <div role="columnheader" :aria-sort="sortState()">
        <button title="Sort in the corpus’s order" @click="sort()">
          <component :is="arrow" v-if="sortState()" />#
        </button>
      </div>
      <div role="columnheader">Source</div>
      <div role="columnheader">Reference</div>
      <div role="columnheader">Output</div>
      <div
        v-for="(label, name) in METRIC_LABELS"
        :key="name"
        role="columnheader"
        :aria-sort="sortState(name)"
      >
        <button :title="`Sort by ${label}`" @click="sort(name)">
          <component :is="arrow" v-if="sortState(name)" />{{ label }}
        </button>
      </div>
    </div>
    <VirtualList
      ref="list"
      v-slot="{ index }"
      class="rows"
      role="rowgroup"
      :count="evaluation.size"
      :row-height="ROW_HEIGHT"
      @keydown.home.prevent="list?.scrollToIndex(0)"
      @keydown.end.prevent="list?.scrollToIndex(evaluation.size - 1)"
      @range="(first) => (firstPage = Math.floor(first / PAGE))"
    >
      <div
        class="columns pair"
        role="row"
        :aria-rowindex="index + 2"
        :style="{ minHeight: `${ROW_HEIGHT}px` }"
      >
        <template v-for="segment in loaded(index)" :key="segment.number">
          <div role="cell" class="numeric muted">{{ segment.number }}</div>
          <SegmentText role="cell" :text="segment.source" :lang="evaluation.from" />
          <SegmentText role="cell" :text="segment.reference" :lang="evaluation.to" />
          <SegmentText role="cell" :text="segment.output" :lang="evaluation.to" />
          <div
            v-for="(_, name) in METRIC_LABELS"
            :key="name"
            role="cell"
            class="numeric score"
            :style="{ '--share': `${segment.scores[name] ?? 0}%` }"
          >
            {{ segment.scores[name]?.toFixed(1) }}
          </div>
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
  min-height: 0;
}

.columns {
  display: grid;
  grid-template-columns: 44px repeat(3, minmax(0, 1fr)) repeat(3, 52px);
  align-items: baseline;
  gap: 16px;
  padding: 8px var(--gutter) 8px 8px;
  border-bottom: 1px solid var(--border);
}

/* Both leave room for the scroll bar, so that their columns line up. */
.heading,
.rows {
  scrollbar-gutter: stable;
}

.heading {
  flex: none;
  align-items: center;
  overflow: hidden;
  background: var(--background);
}

.heading button {
  display: flex;
  align-items: center;
  justify-content: end;
  gap: 2px;
  width: 100%;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  outline-offset: 2px;
  cursor: pointer;
}

.heading button:hover,
[aria-sort] {
  color: var(--text);
}

.heading .lucide {
  width: 12px;
  height: 12px;
}

.pair:hover {
  background: var(--hover);
}

.numeric {
  text-align: end;
}

.score {
  padding-bottom: 3px;
  background: linear-gradient(to right, var(--accent) var(--share), var(--border) 0) bottom / 100%
    2px no-repeat;
}
</style>
