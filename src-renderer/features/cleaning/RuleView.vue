<script setup lang="ts">
/** One rule: its scores, its threshold, and the pairs on each side of that, nearest first. */
import { refDebounced } from '@vueuse/core';
import { NButton, NRadioButton, NRadioGroup } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import { RULE_LABELS, type RuleDiagnosis, type Slip } from '#main/contract/cleaning';
import { countPairs, type CorpusSummary, type PairFilter } from '#main/contract/corpus';
import { formatCount, formatShare } from '#renderer/components/format.ts';
import PairTable from '#renderer/features/corpus/PairTable.vue';
import { RULE_NOTES } from './rule-notes.ts';
import SlipList from './SlipList.vue';
import ThresholdChart from './ThresholdChart.vue';

/** Lines shown on each side of a slipped run, where it can be seen to begin and end. */
const CONTEXT = 2;

const { corpus, diagnosis, slips } = defineProps<{
  corpus: CorpusSummary;
  diagnosis: RuleDiagnosis;
  slips: Slip[];
  slipCount: number;
  busy: boolean;
}>();
const emit = defineEmits<{ settle: []; mend: [] }>();
const threshold = defineModel<number>({ required: true });

const note = computed(() => RULE_NOTES[diagnosis.rule]);
const failing = computed(() =>
  diagnosis.histogram.slice(0, threshold.value).reduce((sum, count) => sum + count, 0),
);
const description = computed(() => {
  if (threshold.value === 0) return 'This rule is off.';
  const limit = note.value.limit?.(threshold.value) ?? `a score below ${threshold.value}`;
  return `${countPairs(failing.value, corpus.kind)} (${formatShare(failing.value, corpus.size)}) with ${limit}.`;
});

/** Each pair is counted under the first rule that it fails, once the threshold is stored. */
const elsewhere = computed(() =>
  threshold.value === diagnosis.threshold ? failing.value - (corpus.rules[diagnosis.rule] ?? 0) : 0,
);

const showsRuns = computed(() => diagnosis.rule === 'slipped' && slips.length > 0);
const run = ref(0);
const side = ref<'below' | 'above'>(failing.value > 0 ? 'below' : 'above');
watch(failing, (now, before) => {
  if (now === 0 || before === 0) side.value = now > 0 ? 'below' : 'above';
});
const resting = refDebounced(threshold, 120);
const filter = computed((): PairFilter => {
  const slip = showsRuns.value && slips[Math.min(run.value, slips.length - 1)];
  if (slip) {
    const last = slip.start + slip.length - 1 + CONTEXT;
    return { range: { first: Math.max(0, slip.start - CONTEXT), last } };
  }
  const below = side.value === 'below';
  const bound = below ? { max: resting.value - 1 } : { min: resting.value };
  return { score: { name: diagnosis.rule, ...bound }, order: 'score', descending: below };
});

function settleAt(value: number): void {
  threshold.value = value;
  emit('settle');
}
</script>

<template>
  <header>
    <div class="row">
      <h2>{{ RULE_LABELS[diagnosis.rule] }}</h2>
      <NButton
        v-if="threshold !== diagnosis.suggested"
        text
        type="primary"
        @click="settleAt(diagnosis.suggested)"
      >
        Use the suggested {{ diagnosis.suggested }}
      </NButton>
      <NButton v-if="threshold > 0" text type="primary" @click="settleAt(0)">Turn off</NButton>
    </div>
    <p class="muted">{{ note.meaning }}</p>
    <SlipList v-if="showsRuns" v-model="run" :slips :count="slipCount">
      <NButton
        size="small"
        type="primary"
        title="Move each translation back to its source, and check the corpus again"
        :disabled="busy"
        @click="emit('mend')"
      >
        {{ slips.length > 1 ? 'Mend them all' : 'Mend it' }}
      </NButton>
    </SlipList>
    <template v-else>
      <ThresholdChart
        v-model="threshold"
        :histogram="diagnosis.histogram"
        :description
        @settle="emit('settle')"
      />
      <div class="row sides">
        <p class="numeric">
          {{ description }}
          <span v-if="elsewhere > 0" class="muted"
            >Other rules drop {{ formatCount(elsewhere) }} of them first.</span
          >
        </p>
        <NRadioGroup v-model:value="side" size="small" name="side" aria-label="Pairs to show">
          <NRadioButton value="below">Below · {{ formatCount(failing) }}</NRadioButton>
          <NRadioButton value="above"
            >Above · {{ formatCount(corpus.size - failing) }}</NRadioButton
          >
        </NRadioGroup>
      </div>
    </template>
  </header>
  <PairTable :corpus :filter>
    <template #empty>Nothing scores on this side of the threshold.</template>
  </PairTable>
</template>

<style scoped>
header {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  padding: 12px var(--gutter) 8px;
  border-bottom: 1px solid var(--border);
}

.row {
  gap: 16px;
}

h2,
.sides p {
  flex: 1;
}
</style>
