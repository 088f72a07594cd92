<script setup lang="ts">
import { useQuery } from '@tanstack/vue-query';
import { useTitle } from '@vueuse/core';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { useApi } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import BlindFrame from './form/BlindFrame.vue';
import RatingForm from './form/RatingForm.vue';

const { project, id } = defineProps<{ project: string; id: number }>();

const { client, orpc } = useApi();
const once = { staleTime: 'static', gcTime: 0 } as const;
const reviewer = ref<string>();
const { data: sheet, error } = useQuery(
  orpc.ratings.sheet.queryOptions({ input: { id }, ...once, meta: { inline: true } }),
);
const { data: ratings } = useQuery(
  computed(() =>
    orpc.ratings.ratings.queryOptions({
      input: { id, reviewer: reviewer.value ?? '' },
      enabled: reviewer.value !== undefined,
      ...once,
    }),
  ),
);
const overview = { name: 'human-review', params: { project, reviewId: id } };
useTitle('Blind review – Yanta');
</script>

<template>
  <BlindFrame v-if="sheet" v-model:reviewer="reviewer" :sheet :known="sheet.reviewers">
    <template #actions><RouterLink :to="overview">Leave</RouterLink></template>
    <RatingForm
      v-if="reviewer && ratings"
      :sheet
      :reviewer
      :ratings
      :save="(item, answer) => client.ratings.rate({ id, reviewer: reviewer ?? '', item, answer })"
    >
      <template #done>
        <p class="muted">Your ratings are saved. The results show once the review is finished.</p>
        <RouterLink :to="overview">Back to the review</RouterLink>
      </template>
    </RatingForm>
  </BlindFrame>
  <ErrorNotice v-else :error
    ><RouterLink :to="overview">Back to the review</RouterLink></ErrorNotice
  >
</template>
