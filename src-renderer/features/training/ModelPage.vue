<script setup lang="ts">
import { GraduationCap, Languages } from '@lucide/vue';
import { NButton } from 'naive-ui';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { DEVICE_NAMES } from '#main/contract/devices';
import { isActive } from '#main/contract/jobs';
import { useJob } from '#renderer/api/jobs.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import PageFrame from '#renderer/components/PageFrame.vue';
import LearningCurves from './LearningCurves.vue';
import { modelLanguages, useModels, usePoints, useRemoveModel } from './models';
import ModelState from './ModelState.vue';
import PauseButton from './PauseButton.vue';
import RunFigures from './RunFigures.vue';
import RunNotices from './RunNotices.vue';
import RunSetup from './RunSetup.vue';
import SampleTranslations from './SampleTranslations.vue';

const { name, jobId } = defineProps<{ name: string; jobId?: number }>();

const router = useRouter();
const models = useModels();
const removeModel = useRemoveModel();

const model = computed(() => models.value?.find((candidate) => candidate.name === name));
const job = useJob(() => model.value?.jobId ?? jobId);
const running = computed(() => Boolean(job.value && isActive(job.value)));
const training = computed(() => model.value?.state === 'training');

const allPoints = usePoints(() => (model.value ? [model.value] : []));
const points = computed(() => allPoints.value.at(0) ?? []);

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
      <span class="row">
        {{ modelLanguages(model) }}
        <template v-if="model.setup">· on {{ DEVICE_NAMES[model.setup.device] }}</template>
        <ModelState :model />
      </span>
    </template>
    <template v-if="model" #actions>
      <PauseButton
        v-if="model.state === 'stopped' || job?.state === 'running'"
        of="training"
        :name
        :running="training"
      />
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
      <JobProgress :job />
      <ErrorNotice :error="job?.error" />
      <RunNotices v-if="model" :notices="model.notices" :points />
      <RunFigures :point="latest ?? undefined" :dev />
      <LearningCurves :points />
      <SampleTranslations v-if="model" :key="model.id" :model :points />
      <RunSetup v-if="model?.setup" :setup="model.setup" />
    </div>
    <EmptyState
      v-else-if="models && (job || !jobId)"
      :icon="GraduationCap"
      :title="job?.error ? 'Training failed' : 'There is no such model'"
    >
      <template v-if="job?.error">{{ job.error.message }}</template>
      <template v-else-if="job?.state === 'cancelled'">
        The run was cancelled before it had anything to keep.
      </template>
      <template v-else>It may have been removed.</template>
      <template #actions>
        <NButton type="primary" @click="router.push({ name: 'train' })">Back to Train</NButton>
      </template>
    </EmptyState>
  </PageFrame>
</template>
