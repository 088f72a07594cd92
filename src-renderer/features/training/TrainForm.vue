<script setup lang="ts">
import { ChevronDown, ChevronRight, Play } from '@lucide/vue';
import { useMutation } from '@tanstack/vue-query';
import { useSessionStorage } from '@vueuse/core';
import { NButton, NInput, NInputNumber, NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { Corpus } from '#main/contract/corpus';
import { modelShape } from '#main/contract/models';
import {
  DEFAULT_MINUTES,
  learningSettings,
  trainingOptions,
  trainingRequest,
  type Model,
  type TrainingRequest,
} from '#main/contract/training';
import { useApi, useProject } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { countOf } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import { languagePair } from '#renderer/components/languages.ts';
import SchemaFields from '#renderer/components/SchemaFields.vue';

const { corpora, models } = defineProps<{ corpora: Corpus[]; models: Model[] }>();

const { id, from, to } = useProject();
const router = useRouter();

const directions = [
  { from, to },
  { from: to, to: from },
];
const directionOptions = directions.map((direction, value) => ({
  value,
  label: languagePair(direction, '→'),
}));
const groups = {
  Run: trainingOptions.pick({ epochs: true, seed: true, threads: true }),
  Size: modelShape,
  Learning: learningSettings,
};

const name = ref('');
const direction = ref(0);
const minutes = ref<number | null>(DEFAULT_MINUTES);
const chosen = ref<string[]>([]);
// Kept for the next run, which usually changes one thing; and shown, so that none acts unseen.
const settings = useSessionStorage<Partial<TrainingRequest>>(`training-settings-${id}`, {});
const expanded = ref(Object.keys(settings.value).length > 0);
const submitted = ref(false);

const freeName = computed(() => {
  const stem = `${directions[direction.value].from}-${directions[direction.value].to}`;
  const taken = new Set(models.map((model) => model.name.toLowerCase()));
  let candidate = stem;
  for (let n = 2; taken.has(candidate.toLowerCase()); n++) candidate = `${stem}-${n}`;
  return candidate;
});

const request = computed(() =>
  trainingRequest.safeParse({
    ...settings.value,
    ...directions[direction.value],
    name: name.value.trim() || freeName.value,
    minutes: settings.value.epochs ? undefined : (minutes.value ?? undefined),
    corpus: chosen.value.length > 0 ? chosen.value : undefined,
  }),
);
const issueOf = (key: string): string | undefined =>
  request.value.error?.issues.find(({ path }) => path[0] === key)?.message;

const material = computed(() => {
  const used = corpora.filter(
    (corpus) => !chosen.value.length || chosen.value.includes(corpus.name),
  );
  const pairs = used.reduce((sum, { size }) => sum + size, 0);
  const where = used.length === 1 ? used[0].name : countOf(used.length, 'corpus', 'corpora');
  return `Learns from ${where} (${countOf(pairs, 'pair')}), less any dropped or held out.`;
});

const { mutate, error, isPending } = useMutation(
  useApi().orpc.training.start.mutationOptions({
    meta: { inline: true },
    onSuccess: ({ jobId }, input) =>
      router.push({ name: 'model', params: { name: input.name }, query: { job: jobId } }),
  }),
);

function submit(): void {
  submitted.value = true;
  if (request.value.success) mutate(request.value.data);
  else expanded.value ||= Object.keys(settings.value).some(issueOf);
}
</script>

<template>
  <form class="card stack" aria-label="New model" novalidate @submit.prevent="submit">
    <h2>New model</h2>
    <div class="essentials">
      <FormField label="Name" :problem="issueOf('name') && `The name ${issueOf('name')}.`">
        <NInput v-model:value="name" :placeholder="freeName" />
      </FormField>
      <FormField label="Direction">
        <NSelect v-model:value="direction" :options="directionOptions" />
      </FormField>
      <FormField
        label="Time"
        :problem="submitted && issueOf('minutes') ? 'From 3 seconds to 30 days.' : undefined"
      >
        <NInputNumber
          v-model:value="minutes"
          :disabled="Boolean(settings.epochs)"
          :placeholder="String(DEFAULT_MINUTES)"
          :show-button="false"
        >
          <template #suffix><span class="muted">minutes</span></template>
        </NInputNumber>
      </FormField>
      <NButton class="start" type="primary" attr-type="submit" :loading="isPending">
        <template #icon><Play /></template>
        Train
      </NButton>
    </div>
    <ErrorNotice :error />
    <div class="row foot">
      <NButton text :aria-expanded="expanded" @click="expanded = !expanded">
        <template #icon><component :is="expanded ? ChevronDown : ChevronRight" /></template>
        More settings
      </NButton>
      <span class="muted truncate">{{ material }}</span>
    </div>
    <template v-if="expanded">
      <section class="group">
        <h3 class="caption">Data</h3>
        <FormField label="Corpora">
          <NSelect
            v-model:value="chosen"
            multiple
            placeholder="All training corpora"
            :options="corpora.map((corpus) => ({ value: corpus.name, label: corpus.name }))"
          />
        </FormField>
      </section>
      <section v-for="(schema, title) in groups" :key="title" class="group">
        <h3 class="caption">{{ title }}</h3>
        <SchemaFields v-model="settings" :schema />
      </section>
    </template>
  </form>
</template>

<style scoped>
form {
  gap: 14px;
}

.essentials {
  display: grid;
  grid-template-columns: minmax(120px, 1fr) minmax(160px, 1.2fr) 140px 120px;
  align-items: start;
  gap: 16px;
}

.start {
  margin-top: 23.5px;
}

.foot {
  justify-content: space-between;
  gap: 24px;
}

.group {
  display: grid;
  grid-template-columns: 80px minmax(0, 1fr);
  padding-top: 14px;
  border-top: 1px solid var(--border);
}
</style>
