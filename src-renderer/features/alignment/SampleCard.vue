<script setup lang="ts">
/** How many of the accepted pairs that nobody read are right, judging by a random sample. */
import { useQuery } from '@tanstack/vue-query';
import { NButton, useMessage } from 'naive-ui';
import { computed, ref } from 'vue';
import type { Alignment } from '#main/contract/alignment';
import { useApi } from '#renderer/api/context.ts';
import { estimate } from './sample.ts';
import SampleDialog from './SampleDialog.vue';

const { alignment } = defineProps<{ alignment: Alignment }>();
const { client, orpc } = useApi();
const messages = useMessage();
const { data: sample, refetch } = useQuery(
  orpc.alignment.sample.queryOptions({ input: { id: alignment.id } }),
);
const figures = computed(() => sample.value && estimate(sample.value));
const canContinue = computed(
  () => !sample.value?.stale && sample.value?.items.some(({ right }) => right === null),
);
const reading = ref(false);

async function read(): Promise<void> {
  if (!canContinue.value) {
    await client.alignment.drawSample({ id: alignment.id });
    await refetch();
  }
  if (canContinue.value) reading.value = true;
  else messages.info('There is no accepted pair that you have not read.');
}
</script>

<template>
  <section class="card stack" aria-label="Accuracy">
    <h2>Accuracy of unread pairs</h2>
    <template v-if="figures?.read">
      <p>
        <strong class="numeric">{{ figures.share }}</strong>
        <span class="muted">likely {{ figures.interval }}</span>
      </p>
      <p class="muted">
        {{ figures.right }} of {{ figures.read }} sampled pairs were right; the range is a 95%
        interval. <template v-if="sample?.stale">The links have been aligned again since.</template>
      </p>
    </template>
    <p v-else class="muted">
      Nobody can read every pair. Read a few at random to learn how many of the rest are right.
    </p>
    <footer class="row">
      <NButton :disabled="!sample" @click="read">
        {{ !figures?.read ? 'Read a sample' : canContinue ? 'Read more' : 'Read a new sample' }}
      </NButton>
    </footer>
    <SampleDialog v-if="sample" v-model:show="reading" :sample :alignment-id="alignment.id" />
  </section>
</template>

<style scoped>
strong {
  margin-inline-end: 8px;
  font-size: 22px;
  font-weight: 600;
  line-height: 1.2;
}
</style>
