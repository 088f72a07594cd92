<script setup lang="ts">
import { computed } from 'vue';
import type { TrainingSetup } from '#main/contract/training';
import { countOf } from '#renderer/components/format.ts';
import { describeSetup } from './run-settings';

const { setup } = defineProps<{ setup: TrainingSetup }>();

const list = new Intl.ListFormat('en-GB');
const leftOut = computed(() =>
  [
    { count: setup.overlapping, why: 'sharing a sentence with a dev or test set' },
    { count: setup.unusable, why: 'with an empty or overlong side' },
  ]
    .filter(({ count }) => count > 0)
    .map(({ count, why }) => `${countOf(count, 'pair')} ${why}`),
);
</script>

<template>
  <section aria-label="What it learned from">
    <p>
      Trained on {{ countOf(setup.pairs, 'pair') }} from {{ list.format(setup.corpora) }}.
      <template v-if="setup.devCorpora.length">
        Scored on {{ list.format(setup.devCorpora) }}.
      </template>
      <template v-if="leftOut.length">Left out: {{ list.format(leftOut) }}.</template>
    </p>
    <details>
      <summary class="muted">Settings used</summary>
      <dl>
        <div v-for="[key, value] in describeSetup(setup)" :key>
          <dt class="caption">{{ key }}</dt>
          <dd class="numeric">{{ value }}</dd>
        </div>
      </dl>
    </details>
  </section>
</template>

<style scoped>
section {
  padding: 0 10px;
}

summary {
  width: fit-content;
  margin-top: 6px;
  cursor: pointer;
}

dl {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(130px, 1fr));
  gap: 10px;
  margin-top: 10px;
}
</style>
