<script setup lang="ts">
import { CircleCheck, Lock } from '@lucide/vue';
import { keepPreviousData, useQuery } from '@tanstack/vue-query';
import { NButton, NRadioButton, NRadioGroup } from 'naive-ui';
import { computed, ref, watch } from 'vue';
import { countPairs, type Corpus } from '#main/contract/corpus';
import { STEP_LABELS, type Step, type StepChoice } from '#main/contract/normalisation';
import { useApi } from '#renderer/api/context.ts';
import { useJobRunner } from '#renderer/api/jobs.ts';
import EmptyState from '#renderer/components/EmptyState.vue';
import { formatCount } from '#renderer/components/format.ts';
import JobProgress from '#renderer/components/JobProgress.vue';
import { languageName } from '#renderer/components/languages.ts';
import ExampleDiff from './ExampleDiff.vue';
import { STEP_NOTES } from './step-notes';
import StepList from './StepList.vue';

const { corpus } = defineProps<{ corpus: Corpus }>();
const { client, orpc } = useApi();
const { run, job, busy } = useJobRunner();

const choice = ref<StepChoice>({});
const language = ref('');
/** The step whose examples are on screen, or null for all that the corpus stores. */
const shown = ref<Step | null>(null);
watch(language, () => (shown.value = null));

const { data: sides } = useQuery(
  computed(() => orpc.normalisation.steps.queryOptions({ input: { corpus: corpus.id } })),
);
watch(
  sides,
  (latest = []) => {
    choice.value = Object.fromEntries(
      latest.map((side) => [side.language, side.applied ?? side.proposed]),
    );
    if (!(language.value in choice.value)) language.value = latest.at(-1)?.language ?? '';
  },
  { immediate: true },
);

const heldOut = computed(() => corpus.role !== 'train');
const normalised = computed(() => sides.value?.some(({ applied }) => applied?.length));
const upToDate = computed(() =>
  sides.value?.every((side) => String(side.applied ?? []) === String(choice.value[side.language])),
);

const { data: report } = useQuery(
  computed(() =>
    orpc.normalisation.preview.queryOptions({
      input: { corpus: corpus.id, steps: { ...choice.value } },
      enabled: language.value !== '' && !heldOut.value,
      placeholderData: keepPreviousData,
    }),
  ),
);
const sampled = computed(() => report.value && report.value.examined < report.value.size);
const side = computed(() => report.value?.languages.find((one) => one.language === language.value));
const effect = computed(
  () => side.value?.steps.find(({ step }) => step === shown.value) ?? side.value?.stored,
);

/** A count in the sample, as a count in the corpus. */
function scaled(changed: number): string {
  if (!report.value || !sampled.value || changed === 0) return formatCount(changed);
  const estimate = (changed * report.value.size) / report.value.examined;
  return `≈ ${formatCount(Math.min(corpus.size, Number(estimate.toPrecision(2))))}`;
}
const counts = computed(() =>
  Object.fromEntries(side.value?.steps.map(({ step, changed }) => [step, scaled(changed)]) ?? []),
);

async function apply(steps: StepChoice): Promise<void> {
  await run(() => client.normalisation.apply({ corpus: corpus.id, steps }));
}

function restore(): Promise<void> {
  return apply(Object.fromEntries(Object.keys(choice.value).map((tag) => [tag, []])));
}
</script>

<template>
  <EmptyState v-if="heldOut" :icon="Lock" title="References stay as they are">
    This is a {{ corpus.role }} set, so changing its text would change every score on it. Normalise
    a training corpus: its models then treat their input the same way.
    <template v-if="normalised" #actions>
      <NButton :loading="busy" @click="restore">Restore the original text</NButton>
    </template>
  </EmptyState>
  <div v-else-if="language" class="normalise-panel">
    <section class="steps stack" aria-label="Steps">
      <NRadioGroup v-model:value="language" size="small" name="language" aria-label="Language">
        <NRadioButton v-for="(_, tag) in choice" :key="tag" :value="tag">
          {{ languageName(tag) }}
        </NRadioButton>
      </NRadioGroup>
      <StepList
        v-model="choice[language]"
        v-model:shown="shown"
        :language="language"
        :counts="counts"
      />
      <footer class="stack">
        <JobProgress v-if="busy" :job="job" />
        <p v-else-if="report" role="status">
          {{ scaled(report.changed) }} of {{ countPairs(corpus.size, corpus.kind) }}
          {{ upToDate ? 'changed.' : 'will change.' }}
          <span class="muted">The originals and your edits are kept.</span>
        </p>
        <NButton type="primary" :disabled="upToDate || busy" @click="apply(choice)">
          {{
            upToDate && normalised
              ? 'Applied'
              : corpus.language
                ? 'Apply'
                : 'Apply to both languages'
          }}
        </NButton>
      </footer>
    </section>
    <section class="preview" aria-label="Preview">
      <header>
        <div class="row">
          <h2>{{ shown ? STEP_LABELS[shown] : `${languageName(language)}, before and after` }}</h2>
          <NButton v-if="shown" text type="primary" @click="shown = null">Show all changes</NButton>
        </div>
        <p class="muted">
          {{ shown ? STEP_NOTES[shown] : 'What the ticked steps do to the text of the corpus.' }}
          <template v-if="report && sampled">
            From a sample of {{ countPairs(report.examined, corpus.kind) }}.
          </template>
        </p>
      </header>
      <ul v-if="effect?.changed" :key="`${language} ${shown}`" tabindex="0" aria-label="Examples">
        <ExampleDiff
          v-for="example in effect.examples"
          :key="example.number"
          :example="example"
          :lang="language"
        />
      </ul>
      <EmptyState v-else-if="effect" :icon="CircleCheck" title="Nothing to change here">
        Choose the number beside a step to see what that step would do.
      </EmptyState>
    </section>
  </div>
</template>

<style scoped>
.normalise-panel {
  display: grid;
  flex: 1;
  grid-template: minmax(0, 1fr) / 320px minmax(0, 1fr);
  height: 100%;
  min-height: 0;
}

.steps {
  gap: 12px;
  padding: 16px var(--gutter);
  overflow-y: auto;
  border-right: 1px solid var(--border);
}

.steps > * {
  flex: none;
}

footer {
  gap: 8px;
  margin-top: auto;
}

.preview {
  display: flex;
  flex-direction: column;
}

header {
  padding: 16px var(--gutter) 12px;
}

header .row {
  justify-content: space-between;
}

ul {
  margin: 0;
  padding: 0;
  overflow-y: auto;
}
</style>
