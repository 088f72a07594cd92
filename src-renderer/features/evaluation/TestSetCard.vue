<script setup lang="ts">
import { computed } from 'vue';
import { RouterLink } from 'vue-router';
import type { Evaluation, TestSet } from '#main/contract/evaluation';
import { rankSystems } from '#main/contract/evaluation-tables';
import { countOf, formatMoment } from '#renderer/components/format.ts';
import { languagePair } from '#renderer/components/languages.ts';
import ScoreTable from './ScoreTable.vue';

const SHOWN = 5;

const { evaluations } = defineProps<{
  testSet: TestSet;
  evaluations: Evaluation[];
  /** Its corpus has changed since, and has been scored again. */
  superseded: boolean;
}>();
const best = computed(() => rankSystems(evaluations, 'chrf').slice(0, SHOWN));
</script>

<template>
  <section class="card">
    <header class="row">
      <h2 class="truncate">
        <RouterLink :to="{ name: 'compare', params: { testSetId: testSet.id } }">{{
          testSet.name
        }}</RouterLink>
      </h2>
      <span class="muted">
        {{ languagePair(testSet, '→') }} · {{ countOf(testSet.size, 'sentence') }} ·
        {{ countOf(evaluations.length, 'system') }}
        <template v-if="evaluations.length > SHOWN"> (the best {{ SHOWN }} here)</template>
        <template v-if="superseded">
          · an earlier text, from {{ formatMoment(testSet.createdAt) }}</template
        >
      </span>
    </header>
    <ScoreTable :systems="best" :aria-label="`Best on ${testSet.name}`" />
  </section>
</template>

<style scoped>
.card {
  position: relative;
  padding-bottom: 8px;
}

.card:hover {
  border-color: var(--accent);
}

header {
  align-items: baseline;
  padding: 0 10px 4px;
}

/* The link covers the card. */
a::after {
  position: absolute;
  inset: 0;
  content: '';
}

:deep(tbody tr:last-child > *) {
  border-bottom: 0;
}
</style>
