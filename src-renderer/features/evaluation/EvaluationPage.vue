<script setup lang="ts">
import { Columns3 } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { countOf } from '#renderer/components/format.ts';
import { languagePair } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import ScoreSummary from './ScoreSummary.vue';
import SegmentTable from './SegmentTable.vue';

const { id } = defineProps<{ id: number }>();

const { data: evaluations, isFetching } = useQuery(useApi().orpc.evaluation.list.queryOptions());
const evaluation = computed(() => evaluations.value?.find((each) => each.id === id));
</script>

<template>
  <PageFrame
    :title="evaluation ? `${evaluation.system} on ${evaluation.corpus}` : 'Review'"
    :back="{ name: 'review' }"
    flush
  >
    <template v-if="evaluation" #subtitle>
      {{ languagePair(evaluation, '→') }} · {{ countOf(evaluation.size, 'pair') }} · beam
      {{ evaluation.beam }}, length penalty {{ evaluation.lengthPenalty }}
    </template>
    <template v-if="evaluation">
      <ScoreSummary :evaluation />
      <SegmentTable :key="id" :evaluation />
    </template>
    <EmptyState v-else-if="!isFetching" :icon="Columns3" title="These scores have been removed">
      Go back to see the others, or to score a model again.
    </EmptyState>
  </PageFrame>
</template>
