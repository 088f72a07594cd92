<script setup lang="ts">
/** The two ways to put a system on a test set. Either opens that test set when it is done. */
import { FileInput, Play } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed, onUnmounted, ref, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { isScorable, type Evaluation, type TestSet } from '#main/contract/evaluation';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';
import { useModels } from '#renderer/features/training/models.ts';
import OutputsDialog from './OutputsDialog.vue';
import ScoreDialog from './ScoreDialog.vue';

const { model, testSet } = defineProps<{ model?: string; testSet?: TestSet }>();

const [route, router] = [useRoute(), useRouter()];
const { wait } = useJobs();
const allModels = useModels();
/** A model of both directions comes twice. */
const models = computed(() =>
  (allModels.value ?? [])
    .filter(({ best }) => best)
    .flatMap(({ name, from, to, setup }) => [
      { name, from, to },
      ...(setup?.bothDirections ? [{ name, from: to, to: from }] : []),
    ])
    .filter(({ to }) => to === (testSet?.to ?? to)),
);
const { data: corpora } = useQuery(
  useApi().orpc.corpus.list.queryOptions({ select: (all) => all.filter(isScorable) }),
);
const noCorpus = computed(() =>
  corpora.value?.length ? undefined : 'Import a test corpus first.',
);
const noModel = computed(
  () =>
    noCorpus.value ??
    (models.value.length
      ? undefined
      : `Train a model${testSet ? ' in this direction' : ''} first.`),
);

const [scoring, importing] = [ref(false), ref(false)];
watch(
  () => model,
  () => (scoring.value = model !== undefined),
  { immediate: true },
);

let onScreen = true;
onUnmounted(() => (onScreen = false));

async function open({ testSetId }: Evaluation): Promise<void> {
  if (!onScreen || scoring.value || importing.value) return;
  // A choice of systems would hide the new one.
  const query = testSetId === testSet?.id ? { ...route.query, systems: undefined } : {};
  await router.push({ name: 'compare', params: { testSetId }, query });
}

async function openWhenDone(jobId: number): Promise<void> {
  scoring.value = false;
  // Or coming back would open the dialog again.
  if (model) await router.replace({ name: 'review' });
  await open(await wait<Evaluation>(jobId));
}
</script>

<template>
  <NButton :disabled="!!noCorpus" :title="noCorpus" @click="importing = true">
    <template #icon><FileInput /></template>
    Import outputs
  </NButton>
  <NButton type="primary" :disabled="!!noModel" :title="noModel" @click="scoring = true">
    <template #icon><Play /></template>
    Score a model
  </NButton>
  <template v-if="corpora?.length">
    <OutputsDialog v-if="importing" v-model:show="importing" :corpora :test-set :done="open" />
    <ScoreDialog
      v-if="models.length"
      v-model:show="scoring"
      :suggested-model="model"
      :suggested-corpus="testSet?.name"
      :models
      :corpora
      @started="openWhenDone"
    />
  </template>
</template>
