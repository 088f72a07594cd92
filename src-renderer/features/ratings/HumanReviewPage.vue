<script setup lang="ts">
/** One review: its progress while it is open, and its results afterwards. */
import { FileOutput, Keyboard, Trash2 } from '@lucide/vue';
import { useQuery, useQueryClient } from '@tanstack/vue-query';
import { NButton, NProgress } from 'naive-ui';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { REVIEW_KINDS } from '#main/contract/ratings';
import { useApi } from '#renderer/api/context.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import { countOf, formatCount } from '#renderer/components/format.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import RatingsDrop from './RatingsDrop.vue';
import ReviewResults from './ReviewResults.vue';

const { id } = defineProps<{ id: number }>();

const { client, orpc, download } = useApi();
const queries = useQueryClient();
const router = useRouter();
const confirm = useConfirm();
const { data: reviews } = useQuery(orpc.ratings.list.queryOptions());
const review = computed(() => reviews.value?.find((each) => each.id === id));
const back = { name: 'human-reviews' };
const refresh = (): Promise<void> =>
  queries.invalidateQueries({ queryKey: orpc.ratings.list.key() });

async function save(what: 'page' | 'csv'): Promise<void> {
  await download((await client.ratings[what]({ id })).path);
}

async function finish(): Promise<void> {
  const text =
    'You will see which system is which, so nobody can rate here any more. Files from reviewers can still be imported.';
  if (!(await confirm({ title: 'Finish this review?', text, action: 'Finish' }))) return;
  await client.ratings.finish({ id });
  await refresh();
}

async function remove(): Promise<void> {
  const text = 'Every rating in it is deleted, and reviewers’ files can no longer be imported.';
  if (!(await confirm({ title: 'Remove this review?', text, action: 'Remove' }))) return;
  await client.ratings.remove({ id });
  await router.replace(back);
  await refresh();
}
</script>

<template>
  <PageFrame
    v-if="review"
    :title="review.name"
    :subtitle="`${REVIEW_KINDS[review.kind].label} of ${countOf(review.items, 'item')} from ${review.corpus}`"
    :back
  >
    <template #actions>
      <NButton quaternary aria-label="Remove the review" @click="remove">
        <template #icon><Trash2 /></template>
      </NButton>
      <NButton v-if="review.finished" @click="save('csv')">
        <template #icon><FileOutput /></template>
        Export ratings
      </NButton>
      <NButton v-else :disabled="review.reviewers.length === 0" @click="finish">
        Finish and see results
      </NButton>
    </template>
    <div class="stack content">
      <ReviewResults v-if="review.finished" :key="id" :review />
      <template v-else>
        <div class="ways">
          <section class="card stack">
            <h2>On this computer</h2>
            <p class="muted">
              Each reviewer gives a name and rates from the keyboard. Every answer is saved at once.
            </p>
            <NButton
              type="primary"
              @click="router.push({ name: 'rate', params: { reviewId: id } })"
            >
              <template #icon><Keyboard /></template>
              Rate now
            </NButton>
          </section>
          <section class="card stack">
            <h2>On their own computers</h2>
            <p class="muted">
              Send everyone the same page. It holds the sentences, opens in any browser, and needs
              neither Yanta nor the internet.
            </p>
            <NButton @click="save('page')">
              <template #icon><FileOutput /></template>
              Save the reviewers’ page
            </NButton>
          </section>
        </div>
        <table v-if="review.reviewers.length" class="plain-table" aria-label="Progress">
          <thead>
            <tr>
              <th>Reviewer</th>
              <th class="numeric" colspan="2">Rated</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ name, rated } in review.reviewers" :key="name">
              <td>{{ name }}</td>
              <td class="bar">
                <NProgress
                  :percentage="(100 * rated) / review.items"
                  :height="4"
                  :show-indicator="false"
                  color="var(--accent)"
                />
              </td>
              <td class="numeric">{{ formatCount(rated) }} of {{ formatCount(review.items) }}</td>
            </tr>
          </tbody>
        </table>
      </template>
      <RatingsDrop />
    </div>
  </PageFrame>
  <PageFrame v-else-if="reviews" title="Human review" :back
    >That review has been removed.</PageFrame
  >
</template>

<style scoped>
.content {
  max-width: 860px;
}

.ways {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 16px;
}

.card {
  align-items: start;
  gap: 8px;
}

.card p {
  flex: 1;
}

.bar {
  width: 50%;
  vertical-align: middle;
}
</style>
