<script setup lang="ts">
import { Columns3 } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { RouterLink, useRouter } from 'vue-router';
import { isScorable } from '#main/contract/evaluation';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import PageFrame from '#renderer/components/PageFrame.vue';
import AddSystems from './AddSystems.vue';
import RunningJobs from './RunningJobs.vue';
import TestSetCard from './TestSetCard.vue';

/** A link from a model's page names the model to score. */
defineProps<{ model?: string }>();

const { orpc } = useApi();
const router = useRouter();
const { data: testSets } = useQuery(orpc.evaluation.testSets.queryOptions());
const { data: evaluations } = useQuery(orpc.evaluation.list.queryOptions());
const { data: reviews } = useQuery(orpc.ratings.list.queryOptions());
const { data: canScore } = useQuery(
  orpc.corpus.list.queryOptions({ select: (all) => all.some(isScorable) }),
);
</script>

<template>
  <PageFrame title="Review" subtitle="Which system is better, where, and why" flush>
    <template #actions>
      <RouterLink v-if="reviews?.length" :to="{ name: 'human-reviews' }" class="reviews">
        Human reviews
      </RouterLink>
      <AddSystems :model />
    </template>
    <RunningJobs />
    <div v-if="testSets?.length && evaluations" class="stack sets">
      <TestSetCard
        v-for="testSet in testSets"
        :key="testSet.id"
        :test-set
        :evaluations="evaluations.filter(({ testSetId }) => testSetId === testSet.id)"
        :superseded="
          testSets.some(
            ({ id, name, to }) => id > testSet.id && name === testSet.name && to === testSet.to,
          )
        "
      />
    </div>
    <EmptyState
      v-else-if="testSets && evaluations && canScore !== undefined"
      :icon="Columns3"
      title="Nothing scored yet"
    >
      <template v-if="canScore">
        Score a model that you have trained, or import another system’s translations of a test
        corpus. Then read them side by side.
      </template>
      <template v-else>
        Scoring needs translations that no model has learned from. Import a test corpus, or split
        one off your training data.
      </template>
      <template v-if="!canScore" #actions>
        <NButton @click="router.push({ name: 'corpora' })">Go to Corpora</NButton>
      </template>
    </EmptyState>
  </PageFrame>
</template>

<style scoped>
.reviews {
  margin-inline-end: 8px;
  font-weight: 500;
}

.sets {
  padding: 20px var(--gutter);
  overflow: auto;
}
</style>
