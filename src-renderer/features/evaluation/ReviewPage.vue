<script setup lang="ts">
import { Columns3, Play } from '@lucide/vue';
import { useQuery } from '@tanstack/vue-query';
import { NButton } from 'naive-ui';
import { computed, onUnmounted, ref, watch } from 'vue';
import { useRouter } from 'vue-router';
import { isScorable, type Evaluation } from '#main/contract/evaluation';
import { isActive } from '#main/contract/jobs';
import { useApi } from '#renderer/api/context.ts';
import { useJobs } from '#renderer/api/jobs.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import JobProgress from '#renderer/components/JobProgress.vue';
import PageFrame from '#renderer/components/PageFrame.vue';
import { useModels } from '#renderer/features/training/models.ts';
import EvaluationList from './EvaluationList.vue';
import ScoreDialog from './ScoreDialog.vue';

/** A link from a model's page names the model to score. */
const { model } = defineProps<{ model?: string }>();

const { orpc } = useApi();
const router = useRouter();
const { jobs, wait } = useJobs();
const { data: evaluations } = useQuery(orpc.evaluation.list.queryOptions());
const allModels = useModels();
const models = computed(() => allModels.value?.filter(({ best }) => best));
const { data: corpora } = useQuery(
  orpc.corpus.list.queryOptions({ select: (all) => all.filter(isScorable) }),
);

const choosing = ref(false);
watch(
  () => model,
  () => (choosing.value = model !== undefined),
  { immediate: true },
);
const running = computed(() =>
  jobs.value.filter((job) => job.kind === 'evaluation.run' && isActive(job)),
);
const missing = computed(() => {
  if (corpora.value?.length === 0) {
    return {
      text: 'Scoring needs translations that the model has not learned from. Import a test corpus, or split one off your training data.',
      action: 'Go to Corpora',
      route: 'corpora',
    };
  }
  if (models.value?.length === 0) {
    return {
      text: 'Train a model first. Then read its translations here, beside the references.',
      action: 'Go to Train',
      route: 'train',
    };
  }
  return undefined;
});

let onScreen = true;
onUnmounted(() => (onScreen = false));

async function openWhenDone(jobId: number): Promise<void> {
  choosing.value = false;
  // Or coming back would open the dialog again.
  await router.replace({ name: 'review' });
  const { id } = await wait<Evaluation>(jobId);
  if (!onScreen || choosing.value) return;
  await router.push({ name: 'evaluation', params: { evaluationId: id } });
}
</script>

<template>
  <PageFrame title="Review" subtitle="Translations beside their references, with scores">
    <template #actions>
      <NButton type="primary" :disabled="!!missing" :title="missing?.text" @click="choosing = true">
        <template #icon><Play /></template>
        Score a model
      </NButton>
    </template>
    <div v-if="running.length || evaluations?.length" class="stack">
      <section v-for="job in running" :key="job.id" class="card">
        <h2>{{ job.title }}</h2>
        <JobProgress :job />
      </section>
      <EvaluationList v-if="evaluations?.length" :evaluations />
    </div>
    <EmptyState
      v-else-if="evaluations && models && corpora"
      :icon="Columns3"
      title="Nothing scored yet"
    >
      {{
        missing?.text ??
        'Choose “Score a model” to translate a test corpus and see where the model does well and badly.'
      }}
      <template v-if="missing" #actions>
        <NButton @click="router.push({ name: missing.route })">{{ missing.action }}</NButton>
      </template>
    </EmptyState>
    <ScoreDialog
      v-if="models?.length && corpora?.length"
      v-model:show="choosing"
      :suggested-model="model"
      :models
      :corpora
      @started="openWhenDone"
    />
  </PageFrame>
</template>
