<script setup lang="ts">
/** One system's translation of one sentence. A project model's words can be picked. */
import { computed } from 'vue';
import type { Evaluation } from '#main/contract/evaluation';
import { polarity, signed, type MetricName } from '#main/contract/metrics';
import { markDifferences } from '#main/language/comparison/index';
import type { Mark } from '#renderer/components/marks.ts';
import SegmentText from '#renderer/components/SegmentText.vue';
import CheckBadge from '#renderer/features/checks/CheckBadge.vue';
import { selectedWords, type PickedWords } from './picked-words.ts';

const { evaluation, source, text, against, score, baseScore, metric } = defineProps<{
  evaluation: Evaluation;
  source: string;
  text: string;
  /** The text whose differences are marked. */
  against?: string;
  metric: MetricName;
  score: number;
  baseScore: number;
}>();
const picked = defineModel<PickedWords>('picked');

const differences = computed(() =>
  (against === undefined ? [] : markDifferences(text, against)).map(
    ({ start, end, kind }): Mark => ({
      start,
      end,
      tone: kind === 'absent' ? 'removed' : 'warning',
    }),
  ),
);
const marks = computed(() => {
  const own = picked.value;
  const isHere = own?.evaluation.id === evaluation.id && own.source === source;
  return isHere ? [{ start: own.start, end: own.end }] : differences.value;
});
const gain = computed(() => score - baseScore);

function pick({ currentTarget }: MouseEvent): void {
  const words = evaluation.model && selectedWords(currentTarget as Element, text);
  if (words) picked.value = { evaluation, source, output: text, ...words };
}
</script>

<template>
  <div role="cell" class="output">
    <SegmentText v-if="text.trim()" :text :lang="evaluation.to" :marks @click="pick" />
    <p v-else class="muted">No translation</p>
    <p class="score numeric muted">
      {{ score.toFixed(1) }}
      <span v-if="Math.abs(gain) >= 0.05" :class="polarity(metric) * gain > 0 ? 'gain' : 'loss'">{{
        signed(gain)
      }}</span>
    </p>
    <CheckBadge :from="evaluation.from" :source :output="text" />
  </div>
</template>

<style scoped>
.score {
  margin-top: 2px;
  font-size: 12px;
}

.gain {
  color: var(--success);
}

.loss {
  color: var(--danger);
}
</style>
