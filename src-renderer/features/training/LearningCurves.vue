<script setup lang="ts">
import { computed } from 'vue';
import type { TrainingPoint } from '#main/contract/training';
import LineChart, { type Line } from './LineChart.vue';

const { points } = defineProps<{ points: TrainingPoint[] }>();

const seconds = computed(() => points.map((point) => point.seconds));
const scores = computed((): Line[] => [
  { label: 'chrF++', colour: 'accent', values: points.map(({ dev }) => dev?.chrf) },
  { label: 'BLEU', colour: 'warning', values: points.map(({ dev }) => dev?.bleu) },
]);
const losses = computed((): Line[] => [
  { label: 'Training', colour: 'muted', values: points.map(({ loss }) => loss) },
  {
    label: 'Dev',
    colour: 'accent',
    values: points.map(({ dev }) => dev && Math.log(dev.perplexity)),
  },
]);
</script>

<template>
  <div class="curves">
    <LineChart title="Score on unseen sentences" :seconds :lines="scores" />
    <LineChart title="Loss" :seconds :lines="losses" />
  </div>
</template>

<style scoped>
.curves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
}
</style>
