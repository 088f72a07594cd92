<script setup lang="ts">
import { computed } from 'vue';
import type { TrainingPoint } from '#main/contract/training';
import { trace, type Line } from './chart-lines';
import LineChart from './LineChart.vue';

const { points } = defineProps<{ points: TrainingPoint[] }>();

const scores = computed((): Line[] => [
  { label: 'chrF++', colour: 'accent', points: trace(points, 'Dev chrF++') },
  { label: 'BLEU', colour: 'warning', points: trace(points, 'Dev BLEU') },
]);
const losses = computed((): Line[] => [
  { label: 'Training', colour: 'muted', points: trace(points, 'Training loss') },
  { label: 'Dev', colour: 'accent', points: trace(points, 'Dev loss') },
]);
</script>

<template>
  <div class="curves">
    <LineChart title="Score on unseen sentences" :lines="scores" />
    <LineChart title="Loss" :lines="losses" />
  </div>
</template>

<style scoped>
.curves {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 16px;
}
</style>
