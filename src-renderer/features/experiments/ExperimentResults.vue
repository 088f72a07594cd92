<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { computed } from 'vue';
import { experimentTable, type Experiment } from '#main/contract/experiments';
import type { Line } from '#renderer/features/training/chart-lines.ts';
import LineChart from '#renderer/features/training/LineChart.vue';

const { experiment } = defineProps<{ experiment: Experiment }>();

const table = computed(() => experimentTable(experiment));
const curve = computed((): Line[] => {
  const { variants, forecast } = experiment;
  const points = variants.flatMap(({ measures: { pairs, devChrf } }): Line['points'] =>
    pairs && devChrf ? [[pairs.mean, devChrf.mean]] : [],
  );
  const measured: Line = { label: 'Measured', colour: 'accent', points };
  if (!forecast) return [measured];
  const ahead: Line['points'] = [...points.slice(-1), [forecast.pairs, forecast.chrf]];
  return [{ label: 'If the curve holds', colour: 'muted', dashed: true, points: ahead }, measured];
});
</script>

<template>
  <p v-if="experiment.finding" class="finding" role="status" aria-label="Finding">
    <Lightbulb />{{ experiment.finding }}
  </p>
  <LineChart
    v-if="experiment.kind === 'data' && curve[0].points.length"
    title="Dev chrF++ against training pairs"
    across="pairs"
    :lines="curve"
  />
  <section>
    <table class="plain-table" aria-label="Results">
      <thead>
        <tr>
          <th v-for="(heading, at) in table[0]" :key="at" :class="{ numeric: at > 0 }">
            {{ heading }}
          </th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="row in table.slice(1)" :key="row[0]">
          <td v-for="(cell, at) in row" :key="at" :class="at > 0 ? 'numeric' : 'label'">
            {{ cell }}
          </td>
        </tr>
      </tbody>
    </table>
    <p class="note muted">
      <template v-if="experiment.variants[0].runs.length > 1">
        Scores are means ± standard deviations over the seeds.
      </template>
      Dev scores chose each run’s weights, so they are a little optimistic.
      <template v-if="experiment.testCorpus">
        The test corpus is <bdi>{{ experiment.testCorpus }}</bdi>.
      </template>
    </p>
  </section>
</template>

<style scoped>
.finding {
  display: flex;
  gap: 10px;
  padding: 10px 12px;
  border-radius: 6px;
  background: var(--accent-soft);
}

.lucide {
  margin-top: 2px;
  color: var(--accent);
}

.label {
  font-weight: 600;
}

.note {
  padding: 6px 10px 0;
  font-size: 12px;
}
</style>
