<script setup lang="ts">
import { FlaskConical } from '@lucide/vue';
import { useQuery, useQueryClient } from '@tanstack/vue-query';
import { NButton, NDropdown } from 'naive-ui';
import { computed } from 'vue';
import { useRouter } from 'vue-router';
import { isScorable } from '#main/contract/evaluation';
import { EXPERIMENT_KINDS, overallProgress } from '#main/contract/experiments';
import { useApi } from '#renderer/api/context.ts';
import { useJob, useJobs } from '#renderer/api/jobs.ts';
import { useConfirm } from '#renderer/components/confirm.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languagePair } from '#renderer/components/languages.ts';
import PageFrame from '#renderer/components/PageFrame.vue';
import { usePoints } from '#renderer/features/training/models.ts';
import PauseButton from '#renderer/features/training/PauseButton.vue';
import RunComparison from '#renderer/features/training/RunComparison.vue';
import ExperimentResults from './ExperimentResults.vue';
import { useExperiments } from './experiments';
import ExperimentState from './ExperimentState.vue';

const { name } = defineProps<{ name: string }>();

const { client, orpc } = useApi();
const router = useRouter();
const queries = useQueryClient();
const confirm = useConfirm();
const { jobs } = useJobs();
const experiments = useExperiments();
const { data: testCorpora } = useQuery(
  orpc.corpus.list.queryOptions({
    select: (all) =>
      all
        .filter((corpus) => isScorable(corpus) && corpus.role === 'test')
        .map((corpus) => ({ key: corpus.name, label: corpus.name })),
  }),
);

const experiment = computed(() => experiments.value?.find((each) => each.name === name));
const runs = computed(() => {
  const { variants = [], kind } = experiment.value ?? {};
  return variants.flatMap(({ label, runs }) =>
    runs.map((run) => ({ ...run, label: kind === 'seeds' ? `Seed ${run.seed}` : label })),
  );
});
const withModels = computed(() =>
  runs.value.flatMap(({ label, model }) => (model ? { label, model } : [])),
);
const pending = computed(() =>
  withModels.value.flatMap(({ model }) => (model.state === 'training' ? model : [])),
);
const current = computed(() =>
  pending.value.filter(({ jobId }) =>
    jobs.value.some(({ id, state }) => id === jobId && state === 'running'),
  ),
);
const ownJob = useJob(() => current.value.at(0)?.jobId);
const points = usePoints(() => current.value);
const job = computed(() => {
  if (!ownJob.value?.progress) return ownJob.value;
  const progress = overallProgress(ownJob.value.progress, {
    done: runs.value.length - pending.value.length,
    runs: runs.value.length,
    secondsSpent: points.value.at(0)?.at(-1)?.seconds ?? 0,
  });
  return { ...ownJob.value, progress };
});
const failure = computed(() => {
  const failed = runs.value.find(({ error }) => error);
  return failed && { message: `${failed.name}: ${failed.error}` };
});

async function score(corpus: string): Promise<void> {
  await client.experiments.score({ name, corpus });
  await queries.invalidateQueries();
}

async function remove(): Promise<void> {
  const text = 'The experiment and its models are deleted. The corpora stay.';
  if (!(await confirm({ title: `Remove ${name}?`, text, action: 'Remove' }))) return;
  await client.experiments.remove({ name });
  await queries.invalidateQueries();
  await router.push({ name: 'train' });
}
</script>

<template>
  <PageFrame :title="name" :back="{ name: 'train' }">
    <template v-if="experiment" #subtitle>
      <span class="row">
        {{ EXPERIMENT_KINDS[experiment.kind].title }} · {{ languagePair(experiment, '→') }}
        <ExperimentState :state="experiment.state" />
      </span>
    </template>
    <template v-if="experiment" #actions>
      <NButton v-if="experiment.state !== 'running'" @click="remove">Remove</NButton>
      <PauseButton
        v-if="experiment.state !== 'finished'"
        of="experiments"
        :name
        :running="experiment.state === 'running'"
      />
      <NDropdown
        v-else-if="testCorpora?.length"
        trigger="click"
        :options="testCorpora"
        @select="score"
      >
        <NButton type="primary">Score on a test corpus</NButton>
      </NDropdown>
    </template>

    <div v-if="experiment" class="stack">
      <JobProgress :job cancel-label="Skip this run" />
      <ErrorNotice :error="failure" />
      <ExperimentResults :experiment />
      <RunComparison v-if="withModels.length" :runs="withModels" />
    </div>
    <EmptyState v-else-if="experiments" :icon="FlaskConical" title="There is no such experiment">
      It may have been removed.
    </EmptyState>
  </PageFrame>
</template>
