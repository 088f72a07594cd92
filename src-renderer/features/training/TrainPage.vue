<script setup lang="ts">
import { GraduationCap } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { useRouter } from 'vue-router';
import { useApi } from '#renderer/api/context.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import PageFrame from '#renderer/components/PageFrame.vue';
import ExperimentList from '#renderer/features/experiments/ExperimentList.vue';
import { useExperiments } from '#renderer/features/experiments/experiments.ts';
import { useModels } from './models';
import ModelTable from './ModelTable.vue';
import RunQueue from './RunQueue.vue';
import TrainForm from './TrainForm.vue';

const router = useRouter();
const models = useModels();
const experiments = useExperiments();
const { data: corpora } = useQuery(
  useApi().orpc.corpus.summaries.queryOptions({
    select: (all) => all.filter(({ role, kind }) => role === 'train' && kind !== 'mono'),
  }),
);
</script>

<template>
  <PageFrame title="Train">
    <template v-if="corpora && models && experiments">
      <div v-if="corpora.length || models.length" class="stack sections">
        <TrainForm v-if="corpora.length" :corpora :models :experiments />
        <RunQueue :models />
        <ExperimentList v-if="experiments.length" :experiments />
        <ModelTable v-if="models.length" :models />
        <p v-else class="muted">
          No models yet. Press Train and watch the first one learn; you can carry on working
          meanwhile.
        </p>
      </div>
      <EmptyState v-else :icon="GraduationCap" title="Nothing to learn from yet">
        A model learns from sentences and their translations. Import some, or align two documents.
        <template #actions>
          <NButton type="primary" @click="router.push({ name: 'corpora' })">Go to Corpora</NButton>
        </template>
      </EmptyState>
    </template>
  </PageFrame>
</template>

<style scoped>
.sections {
  gap: 24px;
  max-width: 1200px;
}
</style>
