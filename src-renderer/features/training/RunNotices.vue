<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { TrainingNotice, TrainingPoint } from '#main/contract/training';
import { formatCount } from '#renderer/components/format.ts';
import { overfittingSince } from './overfitting';

const { points } = defineProps<{ notices: TrainingNotice[]; points: TrainingPoint[] }>();
const turn = computed(() => overfittingSince(points));
</script>

<template>
  <section v-if="turn || notices.length" aria-label="Notices">
    <TriangleAlert />
    <div class="stack">
      <p v-if="turn">
        <strong>The model is memorising its training pairs (overfitting).</strong>
        Since pass {{ Math.ceil(turn.epoch) }} it has done better on them and worse on unseen
        sentences. Its best weights are kept, so nothing is lost, but more time will not help. More
        pairs would, or else more dropout or a smaller preset.
      </p>
      <p v-for="({ step, message }, index) in notices" :key="index">
        <strong>Step {{ formatCount(step) }}.</strong> {{ message }}
      </p>
    </div>
  </section>
</template>

<style scoped>
section {
  display: flex;
  gap: 10px;
  padding: 10px 12px;
  border-radius: 6px;
  background: var(--warning-soft);
}

.lucide {
  margin-top: 2px;
  color: var(--warning);
}

.stack {
  gap: 4px;
}

strong {
  font-weight: 600;
}
</style>
