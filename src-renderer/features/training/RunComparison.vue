<script setup lang="ts">
/** Several runs' curves on one chart, and their scores beside the settings that differ. */
import { NCheckbox, NRadioButton, NRadioGroup } from 'naive-ui';
import { computed, ref } from 'vue';
import { RouterLink } from 'vue-router';
import { formatDuration } from '#main/contract/jobs';
import type { Model } from '#main/contract/training';
import { languagePair } from '#renderer/components/languages.ts';
import { CURVES, lineStyle, trace, type Curve } from './chart-lines';
import LineChart from './LineChart.vue';
import LineKey from './LineKey.vue';
import { usePoints } from './models';
import ModelState from './ModelState.vue';
import { overfittingSince } from './overfitting';
import { describeSetup } from './run-settings';

/** Runs with the same label get the same colour. */
const { runs } = defineProps<{ runs: { label: string; model: Model }[] }>();

const points = usePoints(() => runs.map(({ model }) => model));
const curve = ref<Curve>('Dev chrF++');
const across = ref<'seconds' | 'passes'>('seconds');
const showAll = ref(false);

const rows = computed(() => {
  const labels = [...new Set(runs.map(({ label }) => label))];
  return runs.map(({ label, model }, index) => {
    const own = points.value[index] ?? [];
    const direction = ['Direction', languagePair(model, '→')] as const;
    return {
      model,
      line: {
        label,
        ...lineStyle(labels.indexOf(label)),
        points: trace(own, curve.value, across.value),
      },
      settings: model.setup && new Map([direction, ...describeSetup(model.setup)]),
      last: own.at(-1),
      overfits: Boolean(overfittingSince(own)),
    };
  });
});
const known = computed(() => rows.value.flatMap(({ settings }) => settings ?? []));
const differs = (label: string): boolean =>
  new Set(known.value.map((settings) => settings.get(label))).size > 1;
const columns = computed(() =>
  [...new Set(known.value.flatMap((settings) => [...settings.keys()]))].filter(
    (label) => showAll.value || differs(label),
  ),
);
</script>

<template>
  <div class="stack">
    <LineChart title="Curves" :lines="rows.map(({ line }) => line)" :across :height="220">
      <NRadioGroup v-model:value="curve" name="curve" size="small" aria-label="Measure">
        <NRadioButton v-for="(_, value) in CURVES" :key="value" :value>{{ value }}</NRadioButton>
      </NRadioGroup>
      <NRadioGroup v-model:value="across" name="across" size="small" aria-label="Across">
        <NRadioButton value="seconds">By time</NRadioButton>
        <NRadioButton value="passes">By passes</NRadioButton>
      </NRadioGroup>
    </LineChart>
    <section>
      <header class="row">
        <h2>Runs</h2>
        <span class="muted">
          <template v-if="differs('Direction') || differs('Scored on')">
            They were scored on different text, so their scores do not compare.
          </template>
          <template v-else-if="!showAll">With the settings in which they differ.</template>
        </span>
        <NCheckbox v-model:checked="showAll">All settings</NCheckbox>
      </header>
      <div class="scroller">
        <table class="plain-table" aria-label="Runs">
          <thead>
            <tr>
              <th>Name</th>
              <th>State</th>
              <th class="numeric">Dev chrF++</th>
              <th class="numeric">Dev BLEU</th>
              <th class="numeric">Passes</th>
              <th class="numeric">Time</th>
              <th v-for="label in columns" :key="label">{{ label }}</th>
            </tr>
          </thead>
          <tbody>
            <tr v-for="{ model, line, settings, last, overfits } in rows" :key="model.id">
              <td>
                <LineKey :line />
                <RouterLink :to="{ name: 'model', params: { name: model.name } }">
                  {{ model.name }}
                </RouterLink>
              </td>
              <td>
                <ModelState :model />
                <span v-if="overfits" class="overfits caption">overfits</span>
              </td>
              <td class="numeric">{{ model.best?.dev?.chrf.toFixed(1) ?? '–' }}</td>
              <td class="numeric">{{ model.best?.dev?.bleu.toFixed(1) ?? '–' }}</td>
              <td class="numeric">{{ last?.epoch.toFixed(1) ?? '–' }}</td>
              <td class="numeric">{{ last ? formatDuration(last.seconds) : '–' }}</td>
              <td v-for="label in columns" :key="label" :class="{ muted: !differs(label) }">
                {{ settings?.get(label) ?? '–' }}
              </td>
            </tr>
          </tbody>
        </table>
      </div>
    </section>
  </div>
</template>

<style scoped>
header {
  gap: 12px;
  padding: 0 10px;
}

header > span {
  flex: 1;
}

.scroller {
  overflow-x: auto;
}

table {
  white-space: nowrap;
}

tr > :first-child {
  position: sticky;
  left: 0;
  z-index: 1;
  background: var(--surface);
}

td {
  vertical-align: middle;
}

a {
  margin-left: 8px;
  font-weight: 600;
}

.overfits {
  margin-left: 6px;
  color: var(--warning);
}
</style>
