<script setup lang="ts">
import { Search } from '@lucide/vue';
import { watchDebounced } from '@vueuse/core';
import { NInput } from 'naive-ui';
import { computed, ref, shallowRef } from 'vue';
import { sentenceOrder, type Leaderboard, type SentenceOrder } from '#main/contract/evaluation';
import WhyPanel from '#renderer/features/causes/WhyPanel.vue';
import { comparisonOf, systemOptions, useAddressed, useFocus } from './choices.ts';
import InlineSelect from './InlineSelect.vue';
import type { PickedWords } from './picked-words.ts';
import SentenceTable from './SentenceTable.vue';

const TYPING_PAUSE_MS = 200;
const ORDERS: Record<SentenceOrder, string> = {
  position: 'Corpus order',
  gain: 'Largest gain',
  loss: 'Largest loss',
  worst: 'Worst first',
  best: 'Best first',
};

const { board } = defineProps<{ board: Leaderboard }>();

const rivals = computed(() => board.standings.filter(({ id }) => id !== board.baseline.id));
const isRelative = (order: string): boolean => order === 'gain' || order === 'loss';
const orders = computed(() =>
  Object.entries(ORDERS)
    .filter(([value]) => rivals.value.length > 0 || !isRelative(value))
    .map(([value, label]) => ({ value, label })),
);
const order = useAddressed('order', (text) =>
  orders.value.some(({ value }) => value === text) ? sentenceOrder.parse(text) : 'position',
);
const sortable = computed(() =>
  isRelative(order.value) ? rivals.value : [...rivals.value, board.baseline],
);
const focus = useFocus(() => sortable.value);
/** The system being looked at stands next to the baseline. */
const columns = computed(() => [
  board.baseline,
  ...rivals.value.toSorted((a, b) => Number(b.id === focus.value) - Number(a.id === focus.value)),
]);

const markings = computed(() => [
  { value: 'reference', label: 'Reference' },
  ...(rivals.value.length > 0 ? [{ value: 'baseline', label: 'Baseline' }] : []),
  { value: 'none', label: 'Nothing' },
]);
const marking = useAddressed('marks', (text) =>
  markings.value.some(({ value }) => value === text) ? text : 'reference',
);

const search = useAddressed('search', (text) => text.slice(0, 1000));
const typed = ref(search.value);
watchDebounced(typed, (text) => (search.value = text), { debounce: TYPING_PAUSE_MS });

const query = computed(() => ({
  ...comparisonOf(board),
  systems: columns.value.map(({ id }) => id),
  order: order.value,
  focus: focus.value,
  search: search.value.trim(),
}));
const picked = shallowRef<PickedWords>();
</script>

<template>
  <div class="row tools">
    <NInput
      v-model:value="typed"
      class="search"
      size="small"
      placeholder="Search"
      :input-props="{ 'aria-label': 'Search', dir: 'auto', spellcheck: false }"
      :maxlength="1000"
      clearable
    >
      <template #prefix><Search class="muted" /></template>
    </NInput>
    <InlineSelect v-model="order" label="Sort" :options="orders" :width="124" />
    <InlineSelect
      v-if="order !== 'position' && rivals.length"
      v-model="focus"
      label="For"
      :options="systemOptions(sortable)"
      :width="116"
    />
    <InlineSelect v-model="marking" label="Compare with" :options="markings" :width="108" />
    <span v-if="marking !== 'none'" class="row legend">
      <span class="absent">not in it</span><span class="moved">moved</span>
    </span>
    <span v-if="columns.some(({ model }) => model)" class="caption">
      Click a model’s word to ask why
    </span>
  </div>
  <div class="sides">
    <SentenceTable
      :key="JSON.stringify(query)"
      v-model:picked="picked"
      :test-set="board.testSet"
      :columns
      :query
      :marking
    />
    <WhyPanel v-if="picked" v-bind="picked" @close="picked = undefined" />
  </div>
</template>

<style scoped>
.tools {
  flex: none;
  flex-wrap: wrap;
  gap: 8px 16px;
  padding: 8px var(--gutter);
  border-bottom: 1px solid var(--border);
}

.search {
  flex: 1;
  min-width: 140px;
  max-width: 320px;
}

.legend {
  gap: 4px;
  font-size: 12px;
}

.legend span {
  padding: 0 5px;
  border-radius: 3px;
}

.absent {
  background: var(--danger-soft);
  color: var(--danger);
}

.moved {
  background: var(--warning-soft);
  color: var(--warning);
}

.sides {
  display: flex;
  flex: 1;
  min-height: 0;
}
</style>
