<script setup lang="ts">
import { computed } from 'vue';
import type { DevResult, TrainingPoint } from '#main/contract/training';
import { formatCount } from '#renderer/components/format.ts';

const { point, dev } = defineProps<{ point?: TrainingPoint; dev?: DevResult }>();

const figures = computed(() => [
  { label: 'Dev chrF++', value: dev?.chrf.toFixed(1), note: 'of 100; higher is better' },
  { label: 'Dev BLEU', value: dev?.bleu.toFixed(1), note: 'of 100; higher is better' },
  { label: 'Dev perplexity', value: dev?.perplexity.toFixed(2), note: 'lower is better' },
  { label: 'Training loss', value: point?.loss.toFixed(2), note: 'lower is better' },
  {
    label: 'Passes over the corpus',
    value: point?.epoch.toFixed(1),
    note: point && `${formatCount(point.tokensPerSecond)} tokens a second`,
  },
]);
</script>

<template>
  <div class="figures">
    <div v-for="{ label, value, note } in figures" :key="label" role="group" :aria-label="label">
      <p class="caption">{{ label }}</p>
      <p class="value numeric" :class="{ muted: !value }">{{ value ?? '–' }}</p>
      <p class="note muted">{{ note }}</p>
    </div>
  </div>
</template>

<style scoped>
.figures {
  display: grid;
  grid-template-columns: repeat(5, 1fr);
  padding: 10px 0;
  border-radius: var(--radius);
  background: var(--background);
}

[role='group'] {
  padding: 0 16px;
}

[role='group'] + [role='group'] {
  border-left: 1px solid var(--border);
}

.value {
  font-size: 22px;
  font-weight: 600;
  line-height: 1.3;
}

.note {
  font-size: 11px;
}
</style>
