<script setup lang="ts">
/** Every setting of a run. An empty field shows the value that the run would take. */
import { computed } from 'vue';
import * as z from 'zod';
import type { CorpusSummary } from '#main/contract/corpus';
import { modelShape } from '#main/contract/models';
import { trainingOptions, type Model } from '#main/contract/training';
import { learningSettings, scheduleSettings, subwordSettings } from '#main/contract/training-plan';
import type { TrainingPlan } from '#main/contract/training-plan';
import SchemaFields from '#renderer/components/SchemaFields.vue';
import DataSettings from './DataSettings.vue';
import type { Mix, Settings } from './draft';
import { appliesTo, formatSetting, SETTING_LABELS } from './run-settings';
import StartSettings from './StartSettings.vue';

const { defaults } = defineProps<{
  corpora: CorpusSummary[];
  models: Model[];
  defaults: Partial<TrainingPlan>;
}>();
const settings = defineModel<Settings>({ required: true });
const mix = defineModel<Mix>('mix', { required: true });

const run = trainingOptions.pick({ epochs: true, seed: true, device: true, threads: true });
const groups = computed(() => {
  const architecture = settings.value.architecture ?? defaults.architecture ?? 'transformer';
  const shape = Object.entries(modelShape.shape).filter(
    ([key]) => appliesTo(architecture, key) || settings.value[key as keyof Settings] !== undefined,
  );
  return {
    Network: z.object(Object.fromEntries(shape)),
    Tokens: subwordSettings,
    Learning: learningSettings,
    Schedule: scheduleSettings,
  };
});
const placeholders = computed(() =>
  Object.fromEntries(Object.entries(defaults).map(([key, value]) => [key, formatSetting(value)])),
);
</script>

<template>
  <section aria-label="Run">
    <h3 class="caption">Run</h3>
    <SchemaFields v-model="settings" :schema="run" :placeholders="{ epochs: 'By time' }" />
  </section>
  <section aria-label="Data">
    <h3 class="caption">Data</h3>
    <DataSettings v-model="settings" v-model:mix="mix" :corpora />
  </section>
  <section aria-label="Start">
    <h3 class="caption">Start</h3>
    <StartSettings v-model="settings" :models />
  </section>
  <section v-for="(schema, title) in groups" :key="title" :aria-label="title">
    <h3 class="caption">{{ title }}</h3>
    <SchemaFields v-model="settings" :schema :placeholders :labels="SETTING_LABELS" />
  </section>
</template>

<style scoped>
section {
  display: grid;
  grid-template-columns: 80px minmax(0, 1fr);
  padding-top: 14px;
  border-top: 1px solid var(--border);
}
</style>
