<script setup lang="ts">
import { GraduationCap, Languages } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { isActive } from '#main/contract/jobs';
import { useApi } from '#renderer/api/context.ts';
import { useJob } from '#renderer/api/jobs.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languagePair } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import LearningCurves from './LearningCurves.vue';
import { LIVE_REFRESH_MS, useModels, useRemoveModel } from './models';
import ModelState from './ModelState.vue';
import RunFigures from './RunFigures.vue';
import RunSetup from './RunSetup.vue';
import SampleTranslations from './SampleTranslations.vue';

const { name, jobId } = defineProps<{ name: string; jobId?: number }>();

const { orpc } = useApi();
const router = useRouter();
const models = useModels();
const removeModel = useRemoveModel();

const model = computed(() => models.value?.find((candidate) => candidate.name === name));
const job = useJob(() => model.value?.jobId ?? jobId);
const running = computed(() => Boolean(job.value && isActive(job.value)));
const training = computed(() => model.value?.state === 'training');

const { data } = useQuery(
  computed(() =>
    orpc.training.points.queryOptions({
      input: { name },
      enabled: Boolean(model.value),
      refetchInterval: training.value && LIVE_REFRESH_MS,
      // A run that is stopped before its first checkpoint takes its model with it.
      meta: { inline: true },
      gcTime: 0,
    }),
  ),
);
const points = computed(() => data.value ?? []);

// While it learns, the latest figures; afterwards, those of the weights that were kept.
const latest = computed(() => (training.value ? points.value.at(-1) : model.value?.best));
const dev = computed(() =>
  training.value ? points.value.findLast((point) => point.dev)?.dev : model.value?.best?.dev,
);

async function remove(): Promise<void> {
  if (await removeModel(name)) await router.push({ name: 'train' });
}
</script>

<template>
  <PageFrame :title="name" :back="{ name: 'train' }">
    <template v-if="model" #subtitle>
      <span class="row">{{ languagePair(model, '→') }} <ModelState :model /></span>
    </template>
    <template v-if="model" #actions>
      <NButton v-if="!training" @click="remove">Remove</NButton>
      <NButton v-if="!training" @click="router.push({ name: 'review', query: { model: name } })"
        >Review</NButton
      >
      <NButton
        type="primary"
        :disabled="!model.best"
        @click="router.push({ name: 'translate', query: { model: name } })"
      >
        <template #icon><Languages /></template>
        Translate with it
      </NButton>
    </template>

    <div v-if="model || running" class="stack">
      <JobProgress :job cancel-label="Stop" />
      <ErrorNotice :error="job?.error" />
      <RunFigures :point="latest ?? undefined" :dev />
      <LearningCurves :points />
      <SampleTranslations v-if="model && dev?.samples.length" :model :samples="dev.samples" />
      <RunSetup v-if="model?.setup" :setup="model.setup" />
    </div>
    <EmptyState
      v-else-if="models && (job || !jobId)"
      :icon="GraduationCap"
      :title="job?.error ? 'Training failed' : 'There is no such model'"
    >
      <template v-if="job?.error">{{ job.error.message }}</template>
      <template v-else-if="job?.state === 'cancelled'">
        The run was stopped before it had anything to keep.
      </template>
      <template v-else>It may have been removed.</template>
      <template #actions>
        <NButton type="primary" @click="router.push({ name: 'train' })">Back to Train</NButton>
      </template>
    </EmptyState>
  </PageFrame>
</template>
