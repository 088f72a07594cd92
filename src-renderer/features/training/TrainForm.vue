<script setup lang="ts">
import { ChevronDown, ChevronRight, Play } from '@lucide/vue';
import { useMutation, useQueryClient } from '@tanstack/vue-query';
import { NButton, NInput, NInputNumber, NRadioButton, NRadioGroup, NSelect } from 'naive-ui';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { CorpusSummary } from '#main/contract/corpus';
import { EXPERIMENT_KINDS, experimentRequest } from '#main/contract/experiments';
import type { ExperimentKind } from '#main/contract/experiments';
import { PRESETS, presetName } from '#main/contract/presets';
import { DEFAULT_MINUTES, estimateRequest, trainingRequest } from '#main/contract/training';
import type { Model } from '#main/contract/training';
import { useApi, useProject } from '#renderer/api/context.ts';
import ErrorNotice from '#renderer/components/ErrorNotice.vue';
import { capitalise, countOf } from '#renderer/components/format.ts';
import FormField from '#renderer/components/FormField.vue';
import { languagePair } from '#renderer/components/languages.ts';
import { freeName, useDraft } from './draft';
import { useEstimate } from './estimate';
import RunEstimate from './RunEstimate.vue';
import TrainSettings from './TrainSettings.vue';

const { corpora, models, experiments } = defineProps<{
  corpora: CorpusSummary[];
  models: Model[];
  experiments: { name: string }[];
}>();

const { from, to } = useProject();
const { client, orpc } = useApi();
const router = useRouter();
const queries = useQueryClient();

const directions = [
  { from, to },
  { from: to, to: from },
];
const directionOptions = directions.map((direction, value) => ({
  value,
  label: languagePair(direction, '→'),
}));
const presetOptions = presetName.options.map((value) => ({ value, label: PRESETS[value].title }));

const kind = ref<ExperimentKind | 'single'>('single');
const seeds = ref<number | null>(null);
const name = ref('');
const direction = ref(0);
const minutes = ref<number | null>(DEFAULT_MINUTES);
const { preset, settings, mix, used, chosen } = useDraft(() => corpora);
const changed = computed(() => Object.keys(chosen.value).length);
// Shown, so that no setting acts unseen.
const expanded = ref(changed.value > 0);

const experiment = computed(() => (kind.value === 'single' ? null : EXPERIMENT_KINDS[kind.value]));
const runs = computed(() =>
  experiment.value ? experiment.value.variants * (seeds.value ?? experiment.value.defaultSeeds) : 1,
);
const suggestion = computed(() => {
  const stem = Object.values(directions[direction.value]).join('-');
  return experiment.value ? freeName(`${stem}-${kind.value}`, experiments) : freeName(stem, models);
});
const options = computed(() => ({
  ...chosen.value,
  ...directions[direction.value],
  preset: preset.value,
  minutes: chosen.value.epochs ? undefined : (minutes.value ?? undefined),
}));
const request = computed(() => {
  const named = { ...options.value, name: name.value.trim() || suggestion.value };
  return experiment.value
    ? experimentRequest.safeParse({ ...named, kind: kind.value, seeds: seeds.value ?? undefined })
    : trainingRequest.safeParse(named);
});
const issueOf = (key: string): string | undefined =>
  request.value.error?.issues.find(({ path }) => path[0] === key)?.message;

const measurable = computed(() => estimateRequest.safeParse(options.value).data);
const { estimate, measure } = useEstimate(() => measurable.value);

const material = computed(() => {
  const pairs = used.value.reduce((sum, { counts }) => sum + counts.kept, 0);
  const { length } = used.value;
  const where = length === 1 ? used.value[0].name : countOf(length, 'corpus', 'corpora');
  return `Learns from ${where} (${countOf(pairs, 'kept pair')}), less any held out.`;
});

const { mutate, error, isPending } = useMutation({
  meta: { inline: true },
  async mutationFn(input: NonNullable<typeof request.value.data>) {
    const params = { name: input.name };
    if ('kind' in input) {
      // An experiment measures for itself, and two measurements would slow each other.
      await queries.cancelQueries({ queryKey: orpc.training.estimate.key() });
      await client.experiments.start(experimentRequest.parse(input));
      await queries.invalidateQueries({ queryKey: orpc.experiments.key() });
      return router.push({ name: 'experiment', params });
    }
    const { jobId } = await client.training.start(input);
    return router.push({ name: 'model', params, query: { job: jobId } });
  },
});

function submit(): void {
  if (request.value.success) mutate(request.value.data);
  else expanded.value ||= Object.keys(chosen.value).some(issueOf);
}

function reset(): void {
  settings.value = {};
  mix.value = {};
}
</script>

<template>
  <form
    class="card stack"
    aria-label="New model"
    novalidate
    @submit.prevent="isPending || submit()"
  >
    <div class="row apart">
      <h2>{{ experiment ? 'New experiment' : 'New model' }}</h2>
      <NRadioGroup v-model:value="kind" name="kind" size="small" aria-label="What to train">
        <NRadioButton value="single">One model</NRadioButton>
        <NRadioButton v-for="({ title }, value) in EXPERIMENT_KINDS" :key="value" :value>
          {{ title }}
        </NRadioButton>
      </NRadioGroup>
    </div>
    <p v-if="experiment" class="muted">{{ capitalise(experiment.description) }}.</p>
    <div class="stack head" :class="{ pinned: expanded }">
      <div class="essentials">
        <FormField label="Name" :problem="issueOf('name') && `The name ${issueOf('name')}.`">
          <NInput v-model:value="name" :placeholder="suggestion" />
        </FormField>
        <FormField label="Direction">
          <NSelect v-model:value="direction" :options="directionOptions" />
        </FormField>
        <FormField label="Preset" :hint="PRESETS[preset].description">
          <NSelect
            v-model:value="preset"
            :options="presetOptions"
            :consistent-menu-width="false"
            :virtual-scroll="false"
          />
        </FormField>
        <FormField
          class="narrow"
          :label="experiment ? 'Time a run' : 'Time'"
          :hint="chosen.epochs ? 'Set by epochs.' : undefined"
          :problem="issueOf('minutes') && 'From 3 seconds to 30 days.'"
        >
          <NInputNumber
            v-model:value="minutes"
            :disabled="Boolean(chosen.epochs)"
            :placeholder="String(DEFAULT_MINUTES)"
            :show-button="false"
          >
            <template #suffix><span class="muted">minutes</span></template>
          </NInputNumber>
        </FormField>
        <FormField
          v-if="experiment"
          class="seeds"
          label="Seeds"
          :problem="issueOf('seeds') && 'From 1 to 10.'"
        >
          <NInputNumber
            v-model:value="seeds"
            :placeholder="String(experiment.defaultSeeds)"
            :show-button="false"
          />
        </FormField>
        <NButton class="start" type="primary" attr-type="submit" :loading="isPending">
          <template #icon><Play /></template>
          Train
        </NButton>
      </div>
      <ErrorNotice v-if="error?.message !== estimate.error?.message" :error />
      <RunEstimate
        :estimate
        :runs
        :timed="!chosen.epochs"
        :valid="Boolean(measurable)"
        @measure="measure"
      />
    </div>
    <div class="row apart">
      <span class="row">
        <NButton text :aria-expanded="expanded" @click="expanded = !expanded">
          <template #icon><component :is="expanded ? ChevronDown : ChevronRight" /></template>
          More settings
        </NButton>
        <NButton v-if="changed" text type="primary" @click="reset">
          Reset {{ countOf(changed, 'change') }}
        </NButton>
      </span>
      <span class="muted truncate">{{ material }}</span>
    </div>
    <TrainSettings
      v-if="expanded"
      v-model="settings"
      v-model:mix="mix"
      :corpora
      :models
      :defaults="estimate.figures?.plan ?? PRESETS[preset].settings"
    />
  </form>
</template>

<style scoped>
form,
.head {
  gap: 12px;
}

/* What a setting does to the estimate stays in sight, however far down the setting is. */
.pinned {
  position: sticky;
  top: -20px;
  z-index: 2;
  margin: -8px -4px;
  padding: 8px 4px;
  background: var(--surface);
}

.essentials {
  display: flex;
  align-items: start;
  gap: 12px;
}

.essentials > * {
  flex: 1 1 0;
}

.essentials > .narrow,
.essentials > .start {
  flex: 0 0 112px;
}

.essentials > .seeds {
  flex: 0 0 64px;
}

.start {
  margin-top: 23.5px;
}

.apart {
  justify-content: space-between;
  gap: 24px;
}

.apart .row {
  gap: 16px;
}
</style>
