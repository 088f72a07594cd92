<script setup lang="ts">
import { Info } from '@lucide/vue';
import { CAVEATS, type Evaluation } from '#main/contract/evaluation';
import { METRIC_LABELS, type MetricName } from '#main/contract/metrics';

defineProps<{ evaluation: Evaluation }>();

const MEANINGS: Record<MetricName, string> = {
  bleu: 'Runs of words shared with the reference',
  chrf: 'Runs of letters, so a near miss counts',
  'chrf++': 'Letters and words together',
};
</script>

<template>
  <section aria-label="Scores">
    <dl>
      <div v-for="(label, name) in METRIC_LABELS" :key="name">
        <dt class="caption">{{ label }}</dt>
        <dd class="score numeric">
          {{ evaluation.scores[name]?.score.toFixed(1) }}
          <small class="muted">of 100</small>
        </dd>
        <dd class="muted">{{ MEANINGS[name] }}</dd>
      </div>
    </dl>
    <p v-if="evaluation.caveat" class="caveat row"><Info />{{ CAVEATS[evaluation.caveat] }}</p>
    <details class="muted">
      <summary>Signatures, to quote with the scores</summary>
      <p v-for="(label, name) in METRIC_LABELS" :key="name">
        <code>{{ label }}|{{ evaluation.scores[name]?.signature }}</code>
      </p>
    </details>
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 8px;
  padding: 14px var(--gutter) 10px;
  border-bottom: 1px solid var(--border);
  font-size: 12px;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(160px, 260px));
  gap: 8px 24px;
}

.score {
  font-size: 24px;
  font-weight: 600;
  line-height: 1.3;
}

small {
  font-size: 12px;
  font-weight: 400;
}

.caveat {
  color: var(--warning);
}

summary {
  width: fit-content;
  cursor: pointer;
}

code {
  user-select: all;
}
</style>
