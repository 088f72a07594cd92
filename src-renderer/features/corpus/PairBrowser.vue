<script setup lang="ts">
/** The Pairs tab: a search box and filters above the table. */
import { Search } from '@lucide/vue';
import { refDebounced } from '@vueuse/core';
import { NInput, NSelect, NSlider, type SelectOption } from 'naive-ui';
import { computed, ref, useTemplateRef } from 'vue';
import { BEST_SCORE, ruleName, type RuleName } from '#main/contract/cleaning';
import { verdictFilter, type CorpusSummary, type PairFilter } from '#main/contract/corpus';
import { formatCount } from '#renderer/components/format.ts';
import { onShortcut, shortcutLabel } from '#renderer/components/shortcuts.ts';
import { ruleLabel, VERDICT_LABELS } from './labels.ts';
import PairTable from './PairTable.vue';

const TYPING_PAUSE_MS = 120;

const { corpus } = defineProps<{ corpus: CorpusSummary }>();
const box = useTemplateRef('box');
const table = useTemplateRef('table');

const typed = ref('');
const search = refDebounced(typed, TYPING_PAUSE_MS);
/** A verdict or a rule. */
const shown = ref<string | null>(null);
const origin = ref<number | null>(null);
const score = ref<RuleName | null>(null);
const bounds = ref([0, BEST_SCORE]);

const filter = computed((): PairFilter => ({
  search: search.value,
  verdict: verdictFilter.safeParse(shown.value).data,
  rule: ruleName.safeParse(shown.value).data,
  origin: origin.value ?? undefined,
  ...(score.value && {
    score: { name: score.value, min: bounds.value[0], max: bounds.value[1] },
    order: 'score',
  }),
}));

function counted(value: string, label: string, count = 0): SelectOption[] {
  const offered = count > 0 || value === shown.value;
  return offered ? [{ value, label: `${label} (${formatCount(count)})` }] : [];
}

const shownOptions = computed(() => {
  const rules = ruleName.options.flatMap((rule) =>
    counted(rule, ruleLabel(rule), corpus.rules[rule]),
  );
  return [
    ...verdictFilter.options.flatMap((key) =>
      counted(key, VERDICT_LABELS[key], corpus.counts[key]),
    ),
    ...(rules.length > 0
      ? [{ type: 'group', key: 'rules', label: 'By rule', children: rules }]
      : []),
  ];
});
const originOptions = computed(() => corpus.origins.map((label, value) => ({ label, value })));
const scoreOptions = computed(() =>
  corpus.scores.map((value) => ({ value, label: ruleLabel(value) })),
);

function leaveBox(event: KeyboardEvent): void {
  if (event.isComposing || (event.key !== 'Enter' && event.key !== 'ArrowDown')) return;
  event.preventDefault();
  table.value?.focus();
}

onShortcut('KeyF', () => box.value?.select());
</script>

<template>
  <div class="filters row">
    <NInput
      ref="box"
      v-model:value="typed"
      class="search"
      :placeholder="corpus.kind === 'mono' ? 'Search' : 'Search in either language'"
      :input-props="{ 'aria-label': 'Search', dir: 'auto', spellcheck: false }"
      :maxlength="1000"
      clearable
      @keydown="leaveBox"
    >
      <template #prefix><Search class="muted" /></template>
      <template v-if="!typed" #suffix
        ><kbd>{{ shortcutLabel('F') }}</kbd></template
      >
    </NInput>
    <NSelect
      v-model:value="shown"
      :options="shownOptions"
      :virtual-scroll="false"
      :consistent-menu-width="false"
      placeholder="Any verdict"
      aria-label="Verdict"
      clearable
    />
    <NSelect
      v-if="originOptions.length > 1"
      v-model:value="origin"
      :options="originOptions"
      placeholder="Any file"
      aria-label="File"
      filterable
      clearable
    />
    <NSelect
      v-if="scoreOptions.length > 0"
      v-model:value="score"
      :options="scoreOptions"
      :virtual-scroll="false"
      placeholder="Sort by a score"
      aria-label="Score"
      clearable
    />
    <div v-if="score" class="bounds row">
      <NSlider v-model:value="bounds" range :max="BEST_SCORE" :tooltip="false" />
      <span class="muted numeric">{{ bounds[0] }}–{{ bounds[1] }}</span>
    </div>
  </div>
  <PairTable ref="table" :corpus :filter>
    <template #empty>Nothing matches. Try fewer words, or clear a filter.</template>
  </PairTable>
</template>

<style scoped>
.filters {
  flex: none;
  padding: 10px var(--gutter);
  border-bottom: 1px solid var(--border);
}

.filters > * {
  flex: 0 1 190px;
  min-width: 0;
}

.filters > .search {
  flex: 0 1 380px;
}

.bounds span {
  flex: 0 0 52px;
}
</style>
