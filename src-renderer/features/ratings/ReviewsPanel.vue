<script setup lang="ts">
/** A test set's human reviews, and the way to start one; without a test set, the project's. */
import { Plus, UsersRound } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import type { Evaluation, TestSet } from '#main/contract/evaluation';
import { REVIEW_KINDS } from '#main/contract/ratings';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { formatCount, formatMoment } from '#renderer/components/format.ts';
import NewReviewDialog from './NewReviewDialog.vue';

const { testSet } = defineProps<{ testSet?: TestSet; evaluations?: Evaluation[] }>();

const { orpc } = useApi();
const { data: all } = useQuery(orpc.ratings.list.queryOptions());
const reviews = computed(() =>
  all.value?.filter(({ testSetId }) => !testSet || testSetId === testSet.id),
);
const starting = ref(false);
</script>

<template>
  <div class="reviews-panel stack">
    <EmptyState v-if="reviews?.length === 0" :icon="UsersRound" title="No human review yet">
      Scores only estimate what a reader would say. Have people rate a sample of the translations
      blind, here or on their own computers.
      <template v-if="!testSet">Start a review from a test set’s page.</template>
      <template v-if="testSet" #actions>
        <NButton type="primary" @click="starting = true">New review</NButton>
      </template>
    </EmptyState>
    <template v-else-if="reviews">
      <table class="plain-table" aria-label="Human reviews">
        <thead>
          <tr>
            <th>Review</th>
            <th v-if="!testSet">Test set</th>
            <th>Kind</th>
            <th>State</th>
            <th class="numeric">Items</th>
            <th class="numeric">Reviewers</th>
            <th class="numeric">Started</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="review in reviews" :key="review.id">
            <td>
              <RouterLink :to="{ name: 'human-review', params: { reviewId: review.id } }">
                {{ review.name }}
              </RouterLink>
            </td>
            <td v-if="!testSet">{{ review.corpus }}</td>
            <td>{{ REVIEW_KINDS[review.kind].label }}</td>
            <td>{{ review.finished ? 'Finished' : 'Open' }}</td>
            <td class="numeric">{{ formatCount(review.items) }}</td>
            <td class="numeric">{{ review.reviewers.length }}</td>
            <td class="numeric muted">{{ formatMoment(review.createdAt) }}</td>
          </tr>
        </tbody>
      </table>
      <NButton v-if="testSet" class="new" @click="starting = true">
        <template #icon><Plus /></template>
        New review
      </NButton>
    </template>
    <NewReviewDialog
      v-if="starting && evaluations && all"
      v-model:show="starting"
      :evaluations
      :taken="all"
    />
  </div>
</template>

<style scoped>
.reviews-panel {
  flex: 1;
  min-height: 0;
  padding: 16px var(--gutter);
  overflow: auto;
}

a {
  font-weight: 600;
}

.new {
  align-self: start;
}
</style>
